package mate

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var (
	theSolution = trace.Text{EN: "The solution", TR: "Çözüm"}
	whatAKeyIs  = trace.Text{
		EN: "The key is the first move of the solution. A well-made problem has exactly one.",
		TR: "Anahtar, çözümün ilk hamlesidir. İyi kurulmuş bir problemde tam bir tane bulunur.",
	}
	whatAVariationIs = trace.Text{
		EN: "A solution is complete only when every defence has an answer. Defences with the same answer are told together.",
		TR: "Çözüm, ancak her savunmanın bir karşılığı varsa tamdır. Karşılığı aynı olan savunmalar birlikte anlatılır.",
	}
	variationArgs = []trace.Arg{moveArg, sideArg, {Name: "alike", Type: "[]" + namedType}}
)

var allKeys = puzzle.Declare(trace.Reason{
	Code: "all-keys", Kind: trace.Conclude, Chapter: theSolution, Lesson: whatAKeyIs,
	Args: []trace.Arg{sideArg, lengthArg, {Name: "moves"}, {Name: "keys", Type: "[]" + namedType}, {Name: "movers", Type: squaresType}},
	Name: trace.Text{EN: "The result", TR: "Sonuç"},
	Sentence: trace.Text{
		EN: "{side} mates in {length}{length||, and no sooner}. {moves|There is only one legal move: {keys}|Of the {moves} first moves, {keys|only {keys} does it|{#keys} do it, so the key is not unique: {keys}}}.",
		TR: "{side} {length} hamlede mat ediyor{length||; daha kısası yok}. {moves|Oynanabilecek tek hamle var: {keys}|Olası {moves} ilk hamleden {keys|yalnızca {keys} bunu başarıyor|{#keys} tanesi bunu başarıyor, yani anahtar tek değil: {keys}}}.",
	},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "movers", Prompt: trace.Text{
		EN: "{side} is to play and mate in {length}. Where is the piece that moves first?", TR: "{side} oynar ve {length} hamlede mat eder. İlk oynayacak taş hangi karede?",
	}}},
})

var firstKey = puzzle.Declare(trace.Reason{
	Code: "first-key", Kind: trace.Conclude, Chapter: theSolution, Lesson: whatAKeyIs, Args: []trace.Arg{sideArg, lengthArg},
	Name: trace.Text{EN: "The result so far", TR: "Buraya kadarki sonuç"},
	Sentence: trace.Text{
		EN: "{side} mates in {length}, and no sooner. The search has been long, so the remaining first moves are not recorded.",
		TR: "{side} {length} hamlede mat ediyor; daha kısası yok. Arama çok uzadığı için kalan ilk hamleler kaydedilmedi.",
	},
})

var tempting = puzzle.Declare(trace.Reason{
	Code: "tempting", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{moveArg, {Name: "reply", Type: hintedType}, lengthArg, {Name: "check"}, {Name: "sole"}, {Name: "threat", Type: "[]" + namedType}},
	Name: trace.Text{EN: "A tempting try", TR: "Cazip bir deneme"},
	Sentence: trace.Text{
		EN: "{move}? is tempting{check|, since it gives check|}{threat|, since it threatens {threat}|}. But {sole|one reply, and only one, escapes an instant mate: |}{reply}! {sole|Then|follows, and then} there is no mate in {length}.",
		TR: "{move}? cazip görünüyor{check|, çünkü şah çekiyor|}{threat|, çünkü {threat} ile tehdit ediyor|}. Ama {sole|hemen mat olmaktan kurtaran tek bir yanıt var:|yanıtı hazır:} {reply}! Artık {length} hamlede mat yok.",
	},
	Lesson: trace.Text{
		EN: "A try is a first move that looks right and fails. It is written with ?, and the reply that refutes it with !.",
		TR: "Deneme, doğru görünen ama işe yaramayan bir ilk hamledir. Deneme ? ile, onu çürüten yanıt ! ile yazılır.",
	},
})

var temptingStalemate = puzzle.Declare(trace.Reason{
	Code: "tempting-stalemate", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatStalemateIs,
	Name: trace.Text{EN: "A stalemate trap", TR: "Pat tuzağı"},
	Sentence: trace.Text{
		EN: "{move}? takes away every move that {side} has, but gives no check. That is stalemate, and a draw.",
		TR: "{move}? oynanırsa {side} hiçbir hamle yapamaz, ama şah altında da değildir. Bu pattır; oyun berabere biter.",
	},
})

var key = puzzle.Declare(trace.Reason{
	Code: "key", Kind: trace.Try, Weight: trace.Key, Args: []trace.Arg{moveArg, sideArg, lengthArg}, Lesson: whatAKeyIs,
	Name:    trace.Text{EN: "The key", TR: "Anahtar hamle"},
	Chapter: trace.Text{EN: "The key: {move}!", TR: "Anahtar hamle: {move}!"},
	Sentence: trace.Text{
		EN: "The key is {move}! With it, {side} {length|mates at once|mates in {length} against any defence}.",
		TR: "Anahtar hamle {move}! {side} bu hamleyle {length|hemen mat ediyor|her savunmaya karşı en çok {length} hamlede mat ediyor}.",
	},
	Brief: trace.Text{EN: "The key is {move}!", TR: "Anahtar hamle {move}!"},
})

var threatens = puzzle.Declare(trace.Reason{
	Code: "threatens", Kind: trace.Conclude, Weight: trace.Key, Lesson: whatAThreatIs,
	Args: []trace.Arg{{Name: "move", Type: hintedType}, sideArg, repliesArg, {Name: "more"}},
	Name: trace.Text{EN: "The threat", TR: "Tehdit"},
	Sentence: trace.Text{
		EN: "The key threatens {move}{more||, with mate on the move after|, with mate in {more} more}. {side} has {replies|one reply, and it does not help|{replies} replies, and none of them helps}.",
		TR: "Anahtarın tehdidi {move}{more|| ve bir hamle sonra mat| ve {more} hamle sonra mat}. {side} {replies|tek bir yanıt verebilir, o da kurtarmıyor|{replies} farklı yanıt verebilir, ama hiçbiri kurtarmıyor}.",
	},
})

var zugzwang = puzzle.Declare(trace.Reason{
	Code: "zugzwang", Kind: trace.Conclude, Args: []trace.Arg{sideArg, repliesArg, lengthArg},
	Name: trace.Text{EN: "Zugzwang", TR: "Zugzwang"},
	Sentence: trace.Text{
		EN: "The key threatens no mate {length|in one|within {length} moves}. But {side} must move, and {replies|the only legal move|each of the {replies} legal moves} allows one. This is zugzwang.",
		TR: "Anahtar, {length|tek hamlelik|{length} hamle içinde} bir mat tehdidi içermiyor. Ama {side} oynamak zorunda ve {replies|tek hamlesi|{replies} hamlesinin her biri} mata yol açıyor. Buna zugzwang denir.",
	},
	Lesson: trace.Text{
		EN: "Nobody may pass in chess. Zugzwang, German for “having to move”, is when any move makes things worse.",
		TR: "Satrançta pas geçilmez. Almancada “hamle zorunluluğu” demek olan zugzwang, her hamlenin durumu kötüleştirdiği konumdur.",
	},
})

var keyChecks = puzzle.Declare(trace.Reason{
	Code: "key-checks", Kind: trace.Conclude, Args: []trace.Arg{sideArg, repliesArg},
	Name: trace.Text{EN: "A checking key", TR: "Şah çeken anahtar"},
	Sentence: trace.Text{
		EN: "The key gives check, and {side} has {replies|only one way|{replies} ways} out of it.",
		TR: "Anahtar şah çekiyor; {side} şahtan {replies|yalnızca tek bir|{replies} farklı} hamleyle kurtulabilir.",
	},
	Lesson: trace.Text{
		EN: "A check must be met at once: by moving the king, taking the piece, or blocking its line.",
		TR: "Şaha hemen karşılık verilmelidir: ya şah kaçar, ya şah çeken taş alınır, ya da araya taş girer.",
	},
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "replies", Prompt: trace.Text{
		EN: "{side} is in check. How many legal moves are there?", TR: "{side} şah altında. Oynayabileceği kaç hamle var?",
	}}},
})

var variation = puzzle.Declare(trace.Reason{
	Code: "variation", Kind: trace.Try, Unfold: true, Args: variationArgs, Lesson: whatAVariationIs,
	Name:    trace.Text{EN: "A defence", TR: "Bir savunma"},
	Chapter: trace.Text{EN: "The defence {move}", TR: "{move} savunması"},
	Sentence: trace.Text{
		EN: "Say that {side} defends with {move}.{alike|| The answer to {alike} is the same.| The same answer meets {alike}.}",
		TR: "{side} {move} ile savunabilir.{alike|| Aynı karşılık {alike} hamlesine de yeter.| Aynı karşılık {alike} hamlelerine de yeter.}",
	},
	Brief: trace.Text{EN: "The defence {move} does not help.", TR: "{move} savunması kurtarmıyor."},
})

var mainLine = puzzle.Declare(trace.Reason{
	Code: "main-line", Kind: trace.Try, Weight: trace.Key, Args: variationArgs, Lesson: whatAVariationIs,
	Name:    trace.Text{EN: "The main line", TR: "Ana varyant"},
	Chapter: trace.Text{EN: "The main line: {move}", TR: "Ana varyant: {move}"},
	Sentence: trace.Text{
		EN: "{side} plays {move}; no defence lasts longer.{alike|| The answer to {alike} is the same.| The same answer meets {alike}.}",
		TR: "{side} {move} oynuyor; daha uzun dayanan bir savunma yok.{alike|| Aynı karşılık {alike} hamlesine de yeter.| Aynı karşılık {alike} hamlelerine de yeter.}",
	},
	Brief: trace.Text{EN: "The main line is {move}.", TR: "Ana varyant: {move}."},
})

var answer = puzzle.Declare(trace.Reason{
	Code: "answer", Kind: trace.Deduce, Args: []trace.Arg{moveArg, sideArg, lengthArg},
	Name: trace.Text{EN: "The answer", TR: "Karşılık"},
	Sentence: trace.Text{
		EN: "{side} answers {move}, and will mate {length|on the next move|within {length} more moves}.",
		TR: "{side} {move} ile karşılık veriyor; {length|bir sonraki hamlede|en çok {length} hamle sonra} mat edecek.",
	},
	Lesson: trace.Text{
		EN: "The search has already proved that this move wins against every reply, and that no move wins sooner.",
		TR: "Arama, bu hamlenin her yanıta karşı kazandığını ve daha çabuk kazanan bir hamle olmadığını kanıtlamıştı.",
	},
})

var resist = puzzle.Declare(trace.Reason{
	Code: "resist", Kind: trace.Try, Flat: true, Args: []trace.Arg{moveArg, sideArg, {Name: "others", Type: pairsType}}, Lesson: whatAVariationIs,
	Name: trace.Text{EN: "The toughest reply", TR: "En dirençli yanıt"},
	Sentence: trace.Text{
		EN: "{side} plays {move}{others|, the only legal move|. The other reply lasts no longer: {others}|. The other replies last no longer: {others}}.",
		TR: "{side} {move} oynuyor{others|; başka hamlesi yok|. Öteki yanıt daha uzun dayanmıyor: {others}|. Öteki yanıtlar daha uzun dayanmıyor: {others}}.",
	},
	Brief: trace.Text{EN: "{side} plays {move}", TR: "{side} {move} oynuyor"},
})

var finish = puzzle.Declare(trace.Reason{
	Code: "finish", Kind: trace.Deduce, Args: []trace.Arg{moveArg, sideArg, {Name: "landings", Type: squaresType}}, Lesson: whatMateIs,
	Name:     trace.Text{EN: "The mating move", TR: "Mat hamlesi"},
	Sentence: trace.Text{EN: "{side} mates with {move}.", TR: "{side} {move} ile mat ediyor."},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "landings", Prompt: trace.Text{
		EN: "{side} can mate in one. To which square does the piece move?", TR: "{side} tek hamlede mat edebilir. Oynayan taş hangi kareye gider?",
	}}},
})

var checkmate = puzzle.Declare(trace.Reason{
	Code: "checkmate", Kind: trace.Conclude, Weight: trace.Key, Lesson: whatMateIs,
	Args: []trace.Arg{
		{Name: "king", Type: squareType, Role: trace.Clash}, {Name: "checkers", Type: squaresType, Role: trace.Subject},
		{Name: "men", Type: "[]" + manType}, {Name: "guards", Type: guardsType}, {Name: "blocked", Type: squaresType, Role: trace.Because},
	},
	Name: trace.Text{EN: "Checkmate", TR: "Şah mat"},
	Sentence: trace.Text{
		EN: "Checkmate: {men} {men|checks|both check} the king on {king}, and {men|no legal move takes or blocks it|no one move stops both}. He has nowhere to go: {guards}{blocked||{guards||; |; }his own piece is on {blocked}|{guards||; |; }his own pieces are on {blocked}}.",
		TR: "Şah mat: {men}, {king} karesindeki şahı tehdit ediyor; {men|bu taşı alan ya da araya giren geçerli bir hamle yok|tek hamleyle ikisi birden durdurulamaz}. Şahın kaçacak yeri de yok: {guards}{blocked||{guards||; |; }{blocked} karesinde kendi taşı var|{guards||; |; }{blocked} karelerinde kendi taşları var}.",
	},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "checkers", Prompt: trace.Text{
		EN: "The king on {king} is mated. Where is a piece that gives check?", TR: "{king} karesindeki şah mat oldu. Şah çeken taş hangi karede?",
	}}},
})

var variationEnds = puzzle.Declare(trace.Reason{
	Code: "variation-ends", Kind: trace.Undo, Args: []trace.Arg{{Name: "move", Type: namedType}}, Lesson: whatAVariationIs,
	Name:     trace.Text{EN: "Back to the key", TR: "Anahtara dönüş"},
	Sentence: trace.Text{EN: "So {move} loses. Go back to the position after the key.", TR: "Demek ki {move} kaybediyor. Anahtardan sonraki konuma dönün."},
	Brief:    trace.Text{EN: "{move} ends in mate", TR: "{move} matla bitiyor"},
})
