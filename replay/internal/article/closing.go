package article

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

// longAnswer is the most bytes of an answer that are worth reading beside the board.
const longAnswer = 90

func (t *teller) closing() {
	sum := &t.run.Summary
	title := t.say("The result", "Sonuç")
	if sum.Outcome == trace.Solved {
		title = t.say("The solution", "Çözüm")
	}
	t.heading(2, title)
	t.block(markup.Paragraph(words.Verdict(sum, t.lang)))
	if sum.Answer != "" && len(sum.Answer) <= longAnswer {
		t.block(t.say("Answer: %s", "Yanıt: %s", markup.Code(sum.Answer)))
	}
	if t.every == nil || t.every.To == sum.Steps {
		t.figure(sum.Steps, draw.Scene{}, "end", t.say("The board at the end", "Sondaki tahta"))
	}
	t.costs(sum)
	t.block(t.whatWasFolded())
}

func (t *teller) costs(sum *trace.Summary) {
	var rows []string
	row := func(name string, count int) {
		if count > 0 {
			rows = append(rows, name+" | "+trace.Count(count).In(t.lang))
		}
	}
	rows = append(rows, t.say("Steps | %s", "Adım | %s", trace.Count(sum.Steps)))
	for kind, names := range words.Kinds[:trace.Conclude] {
		row(names.Plural.In(t.lang), sum.Kinds[trace.Kind(kind).String()])
	}
	row(t.say("Greatest depth", "En büyük derinlik"), sum.Depth)
	if sum.Cost != nil {
		rows = append(rows, t.say("Length of the solution | %s", "Çözümün uzunluğu | %s", words.Decimal(*sum.Cost, 2, t.lang)))
	}
	if sum.Seconds > 0 {
		rows = append(rows, t.say("Time | %s", "Süre | %s", words.Seconds(sum.Seconds, t.lang)))
	}
	t.heading(2, t.say("What it cost", "Maliyet"))
	t.table(t.say("Measure | Amount", "Ölçü | Miktar"), "--- | ---:", rows)
}

func (t *teller) whatWasFolded() string {
	total := t.run.Summary.Steps
	if t.every != nil && t.every.To-t.every.From+1 < total {
		return t.say("This walkthrough tells steps %s to %s of %s, and folds none of them.",
			"Bu anlatım %[3]s adımın %[1]s ile %[2]s arasındakileri, hiçbirini katlamadan anlatır.",
			trace.Count(t.every.From), trace.Count(t.every.To), trace.Count(total))
	}
	folded := map[story.Form]int{}
	for _, chapter := range t.story.Chapters {
		for _, it := range chapter.Items {
			folded[it.Form] += it.Steps()
		}
	}
	inBranches, inStretches := folded[story.Branch], folded[story.Stretch]
	if t.every != nil || inBranches+inStretches == 0 {
		return t.say("Every step is told; nothing is folded.", "Her adım anlatıldı; hiçbiri katlanmadı.")
	}
	told := t.say("**What was folded.** Of %s, %s are told in full.", "**Katlananlar.** Toplam %s var; %s tanesi tam olarak anlatıldı.",
		words.Steps(total), trace.Count(total-inBranches-inStretches))
	if inBranches > 0 {
		told += t.say(" Branches that were taken back, each summed up in a line, hold %s.", " Geri alınan ve birer satırda özetlenen dallar %s tutuyor.", words.Steps(inBranches))
	}
	if inStretches > 0 {
		told += t.say(" Lists and counts stand for %s.", " Listeler ve sayımlar %sın yerini tutuyor.", words.Steps(inStretches))
	}
	return told + t.say(" To read them all, export with `--detail all`, or with `--from` and `--to`.",
		" Hepsini okumak için `--detail all` ya da `--from` ve `--to` ile dışa aktarın.")
}
