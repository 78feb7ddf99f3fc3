package mate

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Arguments that several reasons have.
var (
	moveArg    = trace.Arg{Name: "move", Type: playedType}
	sideArg    = trace.Arg{Name: "side", Type: sideType}
	lengthArg  = trace.Arg{Name: "length"}
	repliesArg = trace.Arg{Name: "replies"}
	countsArgs = []trace.Arg{sideArg, lengthArg, {Name: "moves"}, {Name: "checks"}}
)

var (
	countsSentence = trace.Text{
		EN: "Can {side} mate in {length}? {moves|There is no legal move.|There is one legal move, and it {checks|gives|does not give} check.|There are {moves} legal moves, and {checks|none gives|one gives|{checks} give} check.}",
		TR: "{side} {length} hamlede mat edebilir mi? {moves|Oynanabilecek hamle yok.|Tek hamle var ve bu hamle şah {checks|çekiyor|çekmiyor}.|Oynanabilecek {moves} hamle var; {checks|hiçbiri şah çekmiyor|biri şah çekiyor|{checks} tanesi şah çekiyor}.}",
	}
	howManyChecks = []trace.Question{{Topic: trace.WhichValue, Answer: "checks", Prompt: trace.Text{
		EN: "{side} is to move. How many legal moves give check?", TR: "{side} oynayacak. Yapabileceği hamlelerden kaçı şah çeker?",
	}}}
	everyReplyMustLose = trace.Text{
		EN: "The attacker needs just one move that works, but that move must beat every reply. One reply that holds refutes it.",
		TR: "Saldırana işe yarayan tek bir hamle yeter, ama bu hamle bütün yanıtları yenmelidir. Dayanan tek bir yanıt onu çürütür.",
	}
	whatMateIs = trace.Text{
		EN: "Mate is a check with no way out: the king cannot step aside, and the checking piece cannot be taken or blocked.",
		TR: "Mat, kurtuluşu olmayan şahtır: şah kaçamaz, şah çeken taş alınamaz, araya da taş giremez.",
	}
	whatStalemateIs = trace.Text{
		EN: "A player who is not in check but has no legal move is stalemated, and the game is a draw.",
		TR: "Şahı tehdit altında olmayan, ama oynayacak hamlesi de kalmayan taraf pat olur ve oyun berabere biter.",
	}
	whatAThreatIs = trace.Text{
		EN: "A threat is what would happen if the defender did nothing. Passing is against the rules, so it is only imagined.",
		TR: "Tehdit, savunan taraf hiçbir şey yapmasaydı olacak şeydir. Pas geçmek kurallara aykırıdır; burada yalnızca varsayılır.",
	}
)

var newDepth = puzzle.Declare(trace.Reason{
	Code: "new-depth", Kind: trace.Conclude, Args: countsArgs, Sentence: countsSentence, Questions: howManyChecks,
	Name:    trace.Text{EN: "Search deeper", TR: "Daha derin arama"},
	Chapter: trace.Text{EN: "Is there a mate in {length}?", TR: "{length} hamlede mat var mı?"},
	Lesson: trace.Text{
		EN: "The search allows one more move only when all quicker mates are ruled out, so the first mate that it finds is the shortest.",
		TR: "Arama, ancak daha hızlı bütün matlar elendikten sonra bir hamleye daha izin verir; bu yüzden bulduğu ilk mat en kısasıdır.",
	},
})

var look = puzzle.Declare(trace.Reason{
	Code: "look", Kind: trace.Choose, Weight: trace.Routine, Args: countsArgs, Sentence: countsSentence,
	Name:  trace.Text{EN: "Look for a mate", TR: "Mat arayışı"},
	Brief: trace.Text{EN: "look for mate in {length}", TR: "{length} hamlede mat aranıyor"},
	Lesson: trace.Text{
		EN: "After each reply the same question is asked again, with fewer moves to spare. On the last move, only a check can be mate.",
		TR: "Her yanıttan sonra aynı soru, daha az hamle hakkıyla yeniden sorulur. Son hamlede ancak şah çeken bir hamle mat olabilir.",
	},
})

var seenBefore = puzzle.Declare(trace.Reason{
	Code: "seen-before", Kind: trace.Conclude, Weight: trace.Routine,
	Args: []trace.Arg{lengthArg, {Name: "step"}},
	Name: trace.Text{EN: "Seen before", TR: "Daha önce görüldü"},
	Sentence: trace.Text{
		EN: "This position has come up before: step {step} showed that it has no mate within {length} moves.",
		TR: "Bu konum daha önce de çıktı: {step}. adım, burada {length} hamle içinde mat olmadığını göstermişti.",
	},
	Brief: trace.Text{EN: "as at step {step}", TR: "{step}. adımdaki gibi"},
	Lesson: trace.Text{
		EN: "Moves played in another order often lead to the same position. Remembering it saves searching it twice.",
		TR: "Farklı sırayla oynanan hamleler çoğu kez aynı konuma varır. Konumu hatırlamak, onu iki kez aramayı önler.",
	},
})

var isMate = puzzle.Declare(trace.Reason{
	Code: "is-mate", Kind: trace.Conclude, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatMateIs,
	Name:     trace.Text{EN: "Mate found", TR: "Mat bulundu"},
	Sentence: trace.Text{EN: "{move} would be mate: {side} has no way out of the check.", TR: "{move} mat olur: {side} şahtan kurtulamaz."},
	Brief:    trace.Text{EN: "{move} mates", TR: "{move} mat"},
})

var notMate = puzzle.Declare(trace.Reason{
	Code: "not-mate", Kind: trace.Reject, Weight: trace.Routine, Lesson: whatMateIs,
	Args:     []trace.Arg{moveArg, sideArg, {Name: "reply", Type: hintedType}, {Name: "rescuers", Type: squaresType}},
	Name:     trace.Text{EN: "Check, but not mate", TR: "Şah, ama mat değil"},
	Sentence: trace.Text{EN: "{move} is check but not mate: {side} gets out with {reply}.", TR: "{move} şah çekiyor, ama mat değil: {side} {reply} ile kurtuluyor."},
	Brief:    trace.Text{EN: "{move} (met by {reply})", TR: "{move} (yanıtı {reply})"},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "rescuers", Prompt: trace.Text{
		EN: "{move} would be check, but not mate. Where is a piece that {side} could then move?",
		TR: "{move} şah çeker, ama mat etmez. {side} bu hamleden sonra hangi karedeki taşını oynayabilir?",
	}}},
})

var noCheck = puzzle.Declare(trace.Reason{
	Code: "no-check", Kind: trace.Reject, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatMateIs,
	Name:     trace.Text{EN: "Not even check", TR: "Şah bile değil"},
	Sentence: trace.Text{EN: "{move} is not mate: it does not even put {side} in check.", TR: "{move} mat değil: {side} şah altında bile değil."},
	Brief:    trace.Text{EN: "{move} (no check)", TR: "{move} (şah değil)"},
})

var stalemate = puzzle.Declare(trace.Reason{
	Code: "stalemate", Kind: trace.Reject, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatStalemateIs,
	Name:     trace.Text{EN: "Stalemate", TR: "Pat"},
	Sentence: trace.Text{EN: "{move} is stalemate: {side} is not in check, and cannot move.", TR: "{move} pat olur: {side} şah altında değil, ama oynayacak hamlesi yok."},
	Brief:    trace.Text{EN: "{move} (stalemate)", TR: "{move} (pat)"},
})

var tryAttack = puzzle.Declare(trace.Reason{
	Code: "try-attack", Kind: trace.Try, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg, repliesArg}, Lesson: everyReplyMustLose,
	Name: trace.Text{EN: "Try a move", TR: "Hamle denemesi"},
	Sentence: trace.Text{
		EN: "{side} tries {move}. It works only if {replies|the one legal reply loses|each of the {replies} replies loses}.",
		TR: "{side} {move} hamlesini deniyor. İşe yaraması için {replies|tek yanıtın|{replies} yanıtın hepsinin} kaybetmesi gerek.",
	},
})

var tryDefence = puzzle.Declare(trace.Reason{
	Code: "try-defence", Kind: trace.Try, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg, {Name: "spare"}}, Lesson: everyReplyMustLose,
	Name: trace.Text{EN: "Try a reply", TR: "Yanıt denemesi"},
	Sentence: trace.Text{
		EN: "{side} replies {move}, with {spare|no other reply left|one more reply|{spare} more replies} to fall back on.",
		TR: "{side} {move} ile yanıt veriyor; denenecek {spare|başka yanıtı kalmadı|bir yanıtı daha var|{spare} yanıtı daha var}.",
	},
})

var defenceFails = puzzle.Declare(trace.Reason{
	Code: "defence-fails", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, {Name: "reply", Type: namedType}}, Lesson: everyReplyMustLose,
	Name:     trace.Text{EN: "The reply loses", TR: "Yanıt kaybediyor"},
	Sentence: trace.Text{EN: "Take back {move}: it loses to {reply}.", TR: "{move} hamlesini geri alın: {reply} karşısında kaybediyor."},
	Brief:    trace.Text{EN: "The reply {move} loses to {reply}", TR: "{move} yanıtı {reply} karşısında kaybediyor"},
})

var defenceHolds = puzzle.Declare(trace.Reason{
	Code: "defence-holds", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg, lengthArg}, Lesson: everyReplyMustLose,
	Name: trace.Text{EN: "The reply holds", TR: "Yanıt dayanıyor"},
	Sentence: trace.Text{
		EN: "{move} holds: after it, {side} has no mate {length|in one|within {length} moves}. Take it back.",
		TR: "{move} dayanıyor: ardından {side} {length|tek hamlede|{length} hamle içinde} mat edemiyor. Hamleyi geri alın.",
	},
	Brief: trace.Text{
		EN: "The reply {move} holds: {side} has no mate {length|in one|within {length} moves}",
		TR: "{move} yanıtı dayanıyor: {side} {length|tek hamlede|{length} hamle içinde} mat edemiyor",
	},
})

var attackFails = puzzle.Declare(trace.Reason{
	Code: "attack-fails", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, {Name: "reply", Type: namedType}}, Lesson: everyReplyMustLose,
	Name:     trace.Text{EN: "The move is refuted", TR: "Hamle çürütüldü"},
	Sentence: trace.Text{EN: "Take back {move}: after {reply} there is no mate in time.", TR: "{move} hamlesini geri alın: {reply} yanıtından sonra kalan hamlelerde mat yok."},
	Brief:    trace.Text{EN: "{move} fails to {reply}", TR: "{move} hamlesini {reply} çürütüyor"},
})

var attackWorks = puzzle.Declare(trace.Reason{
	Code: "attack-works", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, repliesArg, lengthArg}, Lesson: everyReplyMustLose,
	Name: trace.Text{EN: "The move works", TR: "Hamle işe yarıyor"},
	Sentence: trace.Text{
		EN: "{move} forces mate in {length}: {replies|the only reply loses|each of the {replies} replies loses}. Note that, and take it back.",
		TR: "{move}, {length} hamlede matı zorluyor: {replies|tek yanıt|{replies} yanıtın hepsi} kaybediyor. Bunu not edip hamleyi geri alın.",
	},
	Brief: trace.Text{EN: "{move} forces mate in {length}", TR: "{move}, {length} hamlede matı zorluyor"},
})

var supposePass = puzzle.Declare(trace.Reason{
	Code: "suppose-pass", Kind: trace.Suppose, Weight: trace.Routine, Args: []trace.Arg{sideArg}, Lesson: whatAThreatIs,
	Name:     trace.Text{EN: "Look for a threat", TR: "Tehdit arayışı"},
	Sentence: trace.Text{EN: "Does this move threaten anything? Suppose that {side} could pass.", TR: "Bu hamlenin bir tehdidi var mı? {side} pas geçebilseydi ne olurdu?"},
})

var passEnds = puzzle.Declare(trace.Reason{
	Code: "pass-ends", Kind: trace.Deduce, Closes: true, Weight: trace.Routine, Args: []trace.Arg{sideArg, {Name: "threat"}}, Lesson: whatAThreatIs,
	Name: trace.Text{EN: "Threat or no threat", TR: "Tehdit var mı, yok mu"},
	Sentence: trace.Text{
		EN: "{threat|{side} would be mated after a pass too, so there is a threat|A pass would save {side}, so there is no threat}.",
		TR: "{threat|{side} pas geçse de mat olurdu; demek ki bir tehdit var|{side} pas geçebilse kurtulurdu; demek ki tehdit yok}.",
	},
	Brief: trace.Text{
		EN: "{threat|{side} would be mated after a pass too, so there is a threat|A pass would save {side}, so there is no threat}",
		TR: "{threat|{side} pas geçse de mat olurdu; demek ki bir tehdit var|{side} pas geçebilse kurtulurdu; demek ki tehdit yok}",
	},
})

var gameOver = puzzle.Declare(trace.Reason{
	Code: "game-over", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{sideArg, {Name: "other", Type: sideType}, {Name: "check"}},
	Name: trace.Text{EN: "The game is over", TR: "Oyun bitmiş"},
	Sentence: trace.Text{
		EN: "{side} is already {check|checkmated|stalemated}; should it be {other} to move?",
		TR: "{side} zaten {check|mat|pat} olmuş; acaba oynayacak taraf {other} mı olmalıydı?",
	},
	Lesson: trace.Text{
		EN: "A side with no legal move cannot give mate. In a FEN, the w or b after the pieces says who is to move.",
		TR: "Oynayacak hamlesi olmayan taraf mat edemez. FEN içinde taşlardan sonra gelen w ya da b, sıranın kimde olduğunu gösterir.",
	},
})

var noMate = puzzle.Declare(trace.Reason{
	Code: "no-mate", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{sideArg, lengthArg, {Name: "moves"}},
	Name: trace.Text{EN: "No mate", TR: "Mat yok"},
	Sentence: trace.Text{
		EN: "{side} cannot force mate {length|in one|within {length} moves}: {moves|the only first move fails|each of the {moves} first moves fails}.",
		TR: "{side} {length} hamle içinde matı zorlayamıyor: {moves|oynanabilecek tek hamle sonuç vermiyor|olası {moves} ilk hamlenin hiçbiri sonuç vermiyor}.",
	},
	Lesson: trace.Text{
		EN: "Every first move has been refuted, which proves that there is no mate this quick. There may still be a longer one.",
		TR: "Bütün ilk hamleler çürütüldü; bu, bu kadar hızlı bir mat olmadığını kanıtlar. Daha uzun bir mat yine de olabilir.",
	},
})
