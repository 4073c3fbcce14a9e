package statement

import (
	"fmt"
	"slices"
	"strings"
)

// certainty is how sure the layout makes it that a pair is a sample. Only the
// surest pairs of a statement are used: "Input" and "Output" head samples in
// one file and describe the format in the next.
type certainty int

const (
	unannounced certainty = iota // labelled as input and output, but not as an example
	unlabelled                   // in a section of examples, paired by their order
	certain
)

// A finder pairs a statement's parts into samples.
type finder struct {
	format format
	found  [certain + 1][]Sample
	notes  []string

	section    *part // the section of examples being read, if any
	explaining *part // the explanation being read, if any
	inputs     []waitingInput
	lastStyle  map[kind]label // of the labels that announced the samples so far
}

// A waitingInput has not yet met its output.
type waitingInput struct {
	*part
	announced bool
}

// findSamples returns the samples, each once, and its doubts. With onlyCertain
// it makes no guesses.
func findSamples(doc *document, onlyCertain bool) ([]Sample, []string) {
	f := finder{format: doc.format, lastStyle: make(map[kind]label)}
	parts := cutIntoParts(doc.lines)
	for i, p := range parts {
		f.read(p, parts[max(i-1, 0)])
	}
	f.dropInputs()
	switch {
	case len(f.found[certain]) > 0 || onlyCertain:
		return distinct(f.found[certain]), f.notes
	case len(f.found[unlabelled]) > 0:
		return distinct(f.found[unlabelled]), []string{"the samples have no labels, so their blocks were paired in order: check them"}
	}
	return distinct(f.found[unannounced]), f.notes
}

func (f *finder) read(p, previous *part) {
	if f.explaining != nil && !f.endsExplanation(p, previous) {
		return
	}
	f.explaining = nil
	switch p.kind {
	case examples:
		f.dropInputs()
		f.section, f.lastStyle[examples] = p, p.label
		f.pairInOrder(p, unlabelled)
	case both:
		if p.explicit || f.section != nil && p.prominence <= f.section.prominence {
			f.section = p
			f.readColumns(p)
		}
	case input:
		f.readInput(p, previous)
	case output:
		f.readOutput(p)
	case explanation:
		f.explaining = p
	case remark:
		if f.count() > 0 {
			f.explaining = p
		}
	case other:
		if f.section != nil && p.prominence.isHeading() && p.prominence < f.section.prominence && p.words == "" {
			f.pairInOrder(p, unlabelled) // a heading for each example
		} else {
			f.dropInputs()
			f.section = nil
		}
	}
}

func (f *finder) count() int {
	return max(len(f.found[certain]), len(f.found[unlabelled]), len(f.found[unannounced]))
}

// endsExplanation tells the next sample from an explanation's own "Input:" or
// "Example 1:". The next sample is labelled like the last, or more prominently.
func (f *finder) endsExplanation(p, previous *part) bool {
	outranks := p.prominence >= f.explaining.prominence
	alike := p.sameStyle(f.lastStyle[p.kind])
	numberIsNew := p.number > f.count()
	switch p.kind {
	case other:
		return outranks && p.prominence > plain
	case examples:
		return numberIsNew && (alike || outranks && p.prominence.isHeading()) ||
			outranks && (p.number == 0 || p.prominence.isHeading() && !f.explaining.empty()) && p.explicit
	case input, both:
		if p.explicit && !p.phrase {
			return alike || outranks && (p.number == 0 || numberIsNew) || numberIsNew || f.count() == 0
		}
		return alike && (numberIsNew || outranks && (previous != f.explaining || !previous.empty()))
	case output:
		return len(f.inputs) > 0 // a note between the two halves
	}
	return false
}

func (f *finder) readInput(p, previous *part) {
	announced := p.explicit || f.section != nil
	if !p.explicit && previous == f.section && !previous.empty() && p.prominence >= previous.prominence && p.prominence > plain {
		// The statement's story had an example, and this is the next section.
		f.section, announced = nil, false
	}
	if previous.kind == input && previous.empty() && len(f.inputs) > 0 {
		announced = announced || previous.explicit // "Sample Input", then "Input:"
		f.inputs = f.inputs[:len(f.inputs)-1]
	}
	if len(f.inputs) > 0 && p.number <= f.inputs[len(f.inputs)-1].number {
		f.dropInputs()
	}
	f.inputs = append(f.inputs, waitingInput{p, announced})
}

func (f *finder) readOutput(out *part) {
	if len(f.inputs) == 0 || out.empty() {
		return
	}
	i := slices.IndexFunc(f.inputs, func(in waitingInput) bool { return in.number == out.number })
	if i < 0 {
		i = len(f.inputs) - 1
	}
	in := f.inputs[i]
	f.inputs = slices.Delete(f.inputs, i, i+1)
	announced := in.announced || out.explicit && in.inline == ""

	if in.empty() && announced && f.pairInOrder(out, certain) {
		return // both headers came first, then both blocks
	}
	var s Sample
	var inVerbatim, outVerbatim bool
	s.Input, inVerbatim = in.data(f.format)
	s.Output, outVerbatim = out.data(f.format)
	if noInput().MatchString(s.Input) {
		s.Input = ""
	}
	switch {
	case !inVerbatim && !outVerbatim && describesFormat().MatchString(s.Input) && isSentence(s.Input):
		return
	case announced && (in.explicit || inVerbatim || !describesFormat().MatchString(s.Input)):
		f.found[certain] = append(f.found[certain], s)
	case looksLikeData(s, inVerbatim && outVerbatim, in.block != 0):
		f.found[unannounced] = append(f.found[unannounced], s)
	default:
		return
	}
	f.lastStyle[input] = in.label
	if in.inline != "" && in.prominence.isHeading() {
		f.note("a sample stands on its heading's line and may have lost its line breaks: check it")
	}
}

var (
	noInput         = pattern(`(?i)^\s*(\(\s*(none|empty|no input[^()]*)\s*\)|(there is )?no input[\pL ]*\.?)\s*$`)
	describesFormat = pattern(`(?i)\b(first|each|next|single|one|only|following) line\b|\blines? (contains?|follows?)\b|\btest ?cases\b|\bintegers?\b`)
	placeholder     = pattern(`\$.*\$|\pL_[\pL\d{]|\\[lcv]?dots|[\pL\d] (\.\.\.|…)|[⋮≤]|\.(in|out|txt)\n`)
)

// looksLikeData judges a pair that nothing announced as an example.
func looksLikeData(s Sample, verbatim, labelsInBlock bool) bool {
	text := s.Input + s.Output
	switch {
	case s.Input == "" || s.Output == "" || placeholder().MatchString(text) || describesFormat().MatchString(text):
		return false
	case labelsInBlock:
		return true
	case !verbatim && slices.ContainsFunc(strings.Split(text, "\n"), func(l string) bool { return len(wordsOf(l)) > 2 || isSentence(l) }):
		return false
	}
	return strings.ContainsAny(text, "0123456789")
}

// pairInOrder takes the first run of blocks under a label as inputs and outputs
// in turn, and reports whether they paired up.
func (f *finder) pairInOrder(p *part, certainty certainty) bool {
	chunks := p.chunks()
	if len(chunks) > 0 && introduces(chunks[0]) {
		chunks = chunks[1:]
	}
	var blocks []string
	var seen wordSet
	setVerbatim := false
	for _, c := range chunks {
		if len(c.lines) == 1 && !c.verbatim && sampleNumber().MatchString(c.lines[0]) && len(blocks)%2 == 0 {
			continue
		}
		if len(blocks) > 0 && c.verbatim != setVerbatim {
			break
		}
		setVerbatim = c.verbatim
		if !c.verbatim && (isSentence(c.lines[0]) || len(blocks)%2 == 0 && len(blocks) > 0 && p.startsProse(c.lines[0], true, &seen)) {
			break
		}
		for _, text := range c.lines {
			seen.add(text)
		}
		if !c.verbatim {
			c.lines = dedent(c.lines, commonIndentation(c.lines))
		}
		blocks = append(blocks, tidy(c.lines))
	}
	if len(blocks) == 0 || len(blocks)%2 != 0 {
		return false
	}
	for pair := range slices.Chunk(blocks, 2) {
		f.found[certainty] = append(f.found[certainty], Sample{pair[0], pair[1]})
	}
	return true
}

var (
	sampleNumber = pattern(`^\s*#+ ?\d+\s*$`)
	columnGap    = pattern(`\S(\t+|  +)\S`)
)

// readColumns reads what stands under "Input  Output": two columns, as text
// copied from a table or a PDF has them, or else blocks in turn.
func (f *finder) readColumns(p *part) {
	var left, right []string
	gap := columnGap().FindStringSubmatchIndex(p.text)
	chunks := p.chunks()
	if gap != nil && len(chunks) > 0 {
		for _, text := range chunks[0].lines {
			in, out, ok := splitColumns(text, p.text[gap[2]] == '\t', gap[3])
			if !ok {
				right = nil
				break
			}
			left, right = append(left, in), append(right, out)
		}
	}
	if len(right) > 0 && strings.TrimSpace(right[0]) != "" {
		f.found[certain] = append(f.found[certain], Sample{
			tidy(dedent(left, commonIndentation(left))), tidy(dedent(right, commonIndentation(right))),
		})
	} else if gap != nil {
		f.pairInOrder(p, certain)
	} else {
		f.pairInOrder(p, unlabelled)
	}
	f.lastStyle[both] = p.label
}

// splitColumns cuts a line at its first tab, or else at a column.
func splitColumns(text string, atTab bool, column int) (left, right string, ok bool) {
	switch {
	case atTab:
		left, right, _ = strings.Cut(text, "\t")
	case len(text) < column:
		left = text
	case text[column-2:column] == "  ":
		left, right = text[:column], text[column:]
	default:
		return "", "", false
	}
	return strings.TrimRight(left, " "), right, true
}

// dropInputs gives up on the inputs that still have no output.
func (f *finder) dropInputs() {
	for _, in := range f.inputs {
		if in.explicit && !in.empty() {
			f.note(fmt.Sprintf("%q has no output, and was left out", squeeze(in.text)))
		}
	}
	f.inputs = nil
}

const maxNotes = 10

func (f *finder) note(text string) {
	if len(f.notes) < maxNotes && !slices.Contains(f.notes, text) {
		f.notes = append(f.notes, text)
	}
}

// distinct drops repeats, as a page in two languages has every sample twice.
func distinct(samples []Sample) []Sample {
	seen := make(map[Sample]bool)
	return slices.DeleteFunc(samples, func(s Sample) bool {
		repeat := seen[s]
		seen[s] = true
		return repeat
	})
}
