package subcase

import (
	"bytes"
	"context"
	"slices"
	"sort"
	"strconv"
	"time"

	"example.com/weld/internal/judge"
	"example.com/weld/internal/workspace/samples"
)

// A search ends at any of these. Only the last depends on how busy the machine is.
const (
	maxRuns = 500
	maxCPU  = 3 * time.Second
	maxWait = 30 * time.Second
)

// A runner runs the solution on parts of one input.
type runner struct {
	Judge
	ctx        context.Context
	solution   judge.Program
	afterCount []byte // the rest of the input's first line

	runs int
	cpu  time.Duration
}

func (r *runner) exhausted() bool { return r.runs >= maxRuns || r.cpu >= maxCPU || r.ctx.Err() != nil }

// charge counts a run against the search's limits, and reports whether it ended by itself.
func (r *runner) charge(o *judge.Outcome, err error) bool {
	if r.runs++; err != nil {
		return false
	}
	r.cpu += o.CPU
	return o.Verdict == judge.Unjudged || o.Verdict == judge.RuntimeError
}

func (r *runner) countLine(count int) []byte {
	return append([]byte(strconv.Itoa(count)), r.afterCount...)
}

func (r *runner) withCount(count int, input text) []byte {
	return append(r.countLine(count), input.bytes()...)
}

// runOn runs the solution on the first count sub-cases of an input.
func (r *runner) runOn(count int, input text) (*judge.Outcome, bool) {
	if r.exhausted() {
		return nil, false
	}
	o, err := r.Run(r.ctx, r.solution, samples.Case{Input: r.withCount(count, input)})
	return o, r.charge(o, err)
}

// check judges an output for a part.
func (r *runner) check(p part, output text) (*judge.Outcome, bool) {
	c := samples.Case{Input: r.withCount(p.count, p.input), Answer: p.answer.bytes(), HasAnswer: true}
	o, err := r.Check(r.ctx, c, output.bytes())
	return o, err == nil && (o.Verdict == judge.Accepted || o.Verdict == judge.WrongAnswer)
}

// byLayouts makes an attempt for each common layout that the input has. That is needed
// because [runner.measure] fails if the solution reads all its input at once, skips some by mistake,
// or crashes before the end of a sub-case. The reports must agree, also with any found before.
func (r *runner) byLayouts(all part, found *Report, attempt func(runPart) *Report) *Report {
	for _, starts := range inputDivisions(all.input, all.count) {
		switch other := attempt(r.startingAt(starts)); {
		case other == nil:
		case found == nil:
			found = other
		case !slices.Equal(found.Failed, other.Failed) || !bytes.Equal(found.Case.Input, other.Case.Input):
			return nil
		}
	}
	return found
}

// startingAt returns the runPart for sub-cases that start on the given lines.
func (r *runner) startingAt(starts []int) runPart {
	return func(p part) (*judge.Outcome, int, bool) {
		lines := starts[p.end()-1] - starts[p.first-1]
		o, ok := r.runOn(p.count, p.input.slice(0, lines))
		return o, lines, ok
	}
}

// measure is the runPart that sees how far the solution reads. The input is cut at
// stops: 2n is the start of line n, and 2n+1 that of its last word. Each chunk costs
// a wait, so one run uses few of the far stops, and the next narrows the range.
func (r *runner) measure(p part) (*judge.Outcome, int, bool) {
	data, countLine := p.input.bytes(), r.countLine(p.count)
	offset := func(stop int) int {
		if stop%2 == 0 {
			return len(p.input.slice(0, stop/2).bytes())
		}
		return bytes.LastIndexAny(bytes.TrimRight(p.input.slice(0, stop/2+1).bytes(), blanks), blanks) + 1
	}
	for low, high := 0, 2*p.input.len(); low < high && !r.exhausted(); {
		stops, chunks := []int{low}, [][]byte{countLine, data[:offset(low)]}
		for stop := low; stop < high; {
			next := min(high, stop+1+(stop-low)/32)
			stops, chunks, stop = append(stops, next), append(chunks, data[offset(stop):offset(next)]), next
		}
		// The last chunk shows whether the solution wants more than there is.
		o, read, err := r.Feed(r.ctx, r.solution, append(chunks, []byte("0\n")))
		i := sort.Search(len(stops), func(i int) bool { return len(countLine)+offset(stops[i]) >= read })
		if !r.charge(o, err) || i == 0 || i == len(stops) {
			break
		}
		if low, high = stops[i-1], stops[i]; high-low == 1 {
			return o, (high + 1) / 2, high%2 == 0 || o.Verdict.Failed()
		}
	}
	return nil, 0, false
}
