package subcase

import (
	"bytes"
	"slices"

	"example.com/weld/internal/judge"
	"example.com/weld/internal/workspace/samples"
)

// findWrong explains a wrong answer.
func (r *runner) findWrong(all part, o *judge.Outcome) *Report {
	again, ok := r.runOn(all.count, all.input)
	if !ok || again.Verdict.Failed() || !bytes.HasPrefix(again.Output, o.Output) {
		return nil
	}
	all.output = newText(again.Output)
	attempt := func(run runPart) *Report {
		s := &search{runner: r, run: run, all: all, report: Report{Count: all.count}}
		s.report.Incomplete = !s.examine(all)
		if len(s.report.Failed) == 0 || s.report.Incomplete && !r.exhausted() {
			return nil
		}
		return &s.report
	}
	found := attempt(r.measure)
	if found == nil {
		return r.byLayouts(all, nil, attempt)
	}
	// A solution that leaves part of a sub-case unread takes it for the start of the next.
	for _, starts := range inputDivisions(all.input, all.count) {
		first := all.input.slice(starts[found.Failed[0]-1], starts[found.Failed[0]])
		if !bytes.Equal(first.bytes(), found.Case.Input) && attempt(r.startingAt(starts)) != nil {
			return nil
		}
	}
	return found
}

// A search is one attempt to explain a wrong answer. Its methods return false if
// the input has turned out not to be what the attempt supposes.
type search struct {
	*runner
	run runPart

	all        part
	report     Report
	lineCounts []int // of the outputs of single sub-cases
}

// examine divides a part into smaller ones, and judges those.
func (s *search) examine(whole part) bool {
	parts, rest, ok := s.run.divide(whole.first, whole.input, blockSizes(whole.count))
	if !ok || rest.len() > 0 || slices.ContainsFunc(parts, part.crashed) {
		return false
	}
	answers, outputs := share(whole.answer, parts), share(whole.output, parts)
	if outputs == nil {
		outputs = cutShort(whole.output, parts)
	}
	if answers == nil || outputs == nil {
		return false
	}
	if whole.count == s.all.count && s.agreeByChance(parts, outputs) {
		return false
	}
	for i, p := range parts {
		if p.answer, p.output = answers[i], outputs[i]; p.count == 1 {
			s.lineCounts = append(s.lineCounts, p.ownOutput.len())
		}
		if !s.judgePart(p) {
			return false
		}
	}
	return true
}

// agreeByChance reports whether parts print alone what they did together, but not
// in the reverse order. The lines of a list that is already sorted do so.
func (s *search) agreeByChance(parts []part, outputs []text) bool {
	if !slices.EqualFunc(parts, outputs, func(p part, output text) bool { return output.hasWordsOf(p.ownOutput) }) {
		return false
	}
	reversed := slices.Clone(parts)
	slices.Reverse(reversed)
	return !s.areIndependent(reversed, nil)
}

// judgePart adds to the report the sub-cases of a part that fail.
func (s *search) judgePart(p part) bool {
	o, ok := s.check(p, p.output)
	reproduced := p.count > 1 || p.output.hasWordsOf(p.ownOutput)
	switch {
	case !ok || !reproduced && !s.dependsOnEarlier(p):
		return false
	case o.Verdict == judge.Accepted:
		return true
	case p.count > 1:
		return s.judgeByLines(p) || s.examine(p)
	}
	if s.report.Failed = append(s.report.Failed, p.first); len(s.report.Failed) > 1 {
		return true
	}
	s.report.Case = samples.Case{Input: p.input.bytes(), Answer: p.answer.bytes(), HasAnswer: true}
	if reproduced {
		o.Stderr = p.alone.Stderr
	}
	s.report.Outcome, s.report.PassesAlone = o, !reproduced
	return s.passes(p, p.answer) // or the checker does not take this for a sub-case
}

func (s *search) passes(p part, output text) bool {
	o, ok := s.check(p, output)
	return ok && o.Verdict == judge.Accepted
}

// dependsOnEarlier reports whether a sub-case's output differs alone only because of
// state that earlier ones leave: it is right alone, and later ones do not affect it.
func (s *search) dependsOnEarlier(p part) bool {
	if p.first == 1 || !s.passes(p, p.ownOutput) {
		return false
	}
	o, ok := s.runOn(p.first, s.all.input)
	if !ok || o.Verdict.Failed() {
		return false
	}
	prefix := newText(o.Output)
	return s.all.output.startsWith(prefix) && prefix.endsWith(p.output)
}

// judgeByLines names a block's failing sub-cases without running them. It does so
// only after the first failure, and if every output has had the same number of lines.
func (s *search) judgeByLines(p part) bool {
	if len(s.report.Failed) == 0 || len(s.lineCounts) < 4 || s.HasChecker() {
		return false
	}
	lines := slices.Min(s.lineCounts)
	if lines != slices.Max(s.lineCounts) || p.output.len() != p.count*lines || p.answer.len() != p.count*lines {
		return false
	}
	for i := range p.count {
		one := part{input: newText(nil), answer: p.answer.slice(i*lines, (i+1)*lines)}
		output := p.output.slice(i*lines, (i+1)*lines)
		if !bytes.Equal(output.bytes(), one.answer.bytes()) && !s.passes(one, output) {
			s.report.Failed = append(s.report.Failed, p.first+i)
		}
	}
	return true
}
