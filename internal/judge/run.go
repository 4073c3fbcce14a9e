package judge

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"example.com/weld/internal/judge/process"
	"example.com/weld/internal/workspace/samples"
)

// minOutputLimit is the output limit of a case whose answer is small.
const minOutputLimit = 64 << 20

// The files in a trial's directory.
const (
	inputFile   = "input"
	outputFile  = "output"
	answerFile  = "answer"
	feedbackDir = "feedback"
)

// A trial is one run of a program on a case, in a directory of its own. The
// output stays in a file there, since it can be as large as the case.
type trial struct {
	*Judge
	samples.Case
	scratch string
	mode
}

// A mode says how a trial differs from a plain run of the solution.
type mode struct {
	// reference marks a program that only gives the answer. It may use the
	// standard streams in place of the problem's files.
	reference bool
	// validates has the checker judge a case with no answer.
	validates bool
	// keepsOutput says that the outcome must hold the whole output.
	keepsOutput bool
	// stdin, if set, is read in place of the case's input.
	stdin *os.File
	// The program is stopped only this far past the problem's limits.
	extraTime   time.Duration
	extraMemory int64
}

// Run runs a program on a case and judges it. An error means that it could not
// be judged; a checker that breaks gives the verdict [CheckerFailed]. If the case
// has no answer and the run succeeds, the outcome's Output is whole.
func (j *Judge) Run(ctx context.Context, program Program, c samples.Case) (*Outcome, error) {
	c, err := c.Load()
	if err != nil {
		return nil, err
	}
	return j.run(ctx, program, c, mode{keepsOutput: !c.HasAnswer})
}

// Validate is [Judge.Run] for an input with no known answer. The checker gets
// the program's own output as the answer, so it can find that output invalid
// but cannot know of a better one.
func (j *Judge) Validate(ctx context.Context, program Program, input []byte) (*Outcome, error) {
	return j.run(ctx, program, samples.Case{Input: input}, mode{validates: true, keepsOutput: true})
}

func (j *Judge) run(ctx context.Context, program Program, c samples.Case, m mode) (o *Outcome, err error) {
	if j.Interactive() {
		o, err = j.interact(ctx, program, c, m)
	} else {
		o, err = j.runOnInput(ctx, program, c, m)
	}
	if err == nil && j.scored() && (c.HasAnswer || m.validates) {
		o.requireScore()
	}
	return o, err
}

func (j *Judge) runOnInput(ctx context.Context, program Program, c samples.Case, m mode) (*Outcome, error) {
	return j.runTrial(c, m, func(t *trial) (*Outcome, error) {
		o, err := t.execute(ctx, program, t.limits())
		if checks := c.HasAnswer || m.validates && j.HasChecker(); err != nil || o.Verdict.Failed() || !checks {
			return o, err
		}
		return o, t.check(ctx, o)
	})
}

// Solve runs a slow reference solution under a helper's larger limits. Unless
// the outcome is a failure, its Output is the whole answer. Even if the problem
// names files, the program may use the standard streams.
func (j *Judge) Solve(ctx context.Context, program Program, input []byte) (*Outcome, error) {
	m := mode{reference: true, keepsOutput: true}
	return j.runTrial(samples.Case{Input: input}, m, func(t *trial) (*Outcome, error) {
		return t.execute(ctx, program, j.helperLimits())
	})
}

// Generate runs a generator with a seed as its first argument. Unless the outcome
// is a failure, its Output is a whole input.
func (j *Judge) Generate(ctx context.Context, program Program, seed int64) (*Outcome, error) {
	return j.generate(ctx, program, seed)
}

func (j *Judge) generate(ctx context.Context, program Program, seed int64, env ...string) (*Outcome, error) {
	limits := j.helperLimits()
	args := slices.Concat(program, []string{strconv.FormatInt(seed, 10)}, j.settings.GenArgs)
	dir := workDirFor(j.settings.Generator, j.dir.Path)
	result, err := process.Run(ctx, process.Command{Args: args, Dir: dir, Env: env, Limits: limits, RoughMemory: true})
	if err != nil {
		return nil, err
	}
	return newOutcome(result, limits), nil
}

// helperLimits returns the limits of a helper, such as a checker or a generator.
func (j *Judge) helperLimits() process.Limits {
	limit := max(10*time.Second, 2*j.settings.TimeLimit)
	return process.Limits{CPU: limit, Idle: limit, Memory: max(2<<30, j.settings.MemoryLimit), Output: minOutputLimit}
}

func (j *Judge) runTrial(c samples.Case, m mode, run func(*trial) (*Outcome, error)) (*Outcome, error) {
	scratch, err := os.MkdirTemp(j.dir.Path, "case-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) // Close reports what cannot be removed
	t := &trial{Judge: j, Case: c, scratch: scratch, mode: m}
	if err := os.Mkdir(t.workDir(), 0o777); err != nil {
		return nil, err
	}
	return run(t)
}

func (t *trial) path(name string) string { return filepath.Join(t.scratch, name) }

// workDir is where the solution runs. The checker's files are not in it.
func (t *trial) workDir() string { return t.path("work") }

func (t *trial) limits() process.Limits {
	return process.Limits{
		CPU:    t.settings.TimeLimit + t.extraTime,
		Idle:   t.settings.TimeLimit,
		Memory: t.settings.MemoryLimit + t.extraMemory,
		Output: max(minOutputLimit, 2*int64(len(t.Answer))),
	}
}

// execute runs a program on the input and collects its output.
func (t *trial) execute(ctx context.Context, program Program, limits process.Limits) (*Outcome, error) {
	c := process.Command{Args: program, Dir: t.workDir(), Limits: limits, RoughMemory: t.reference}
	switch usesFiles := t.settings.InputFile != "" || t.settings.OutputFile != ""; {
	case t.reference && usesFiles:
		c.Args = program.withAbsolutePaths(t.settings.Brute.Dir)
	case t.reference:
		c.Dir = workDirFor(t.settings.Brute, c.Dir)
	}
	input := t.path("stdin")
	if t.settings.InputFile != "" {
		input = filepath.Join(t.workDir(), t.settings.InputFile)
	}
	if err := os.WriteFile(input, t.Input, 0o666); err != nil {
		return nil, err
	}
	// A solution that reads the wrong source must fail here as on the judge.
	if c.Stdin = t.stdin; c.Stdin == nil && (t.settings.InputFile == "" || t.reference) {
		var err error
		if c.Stdin, err = os.Open(input); err != nil {
			return nil, err
		}
		defer c.Stdin.Close()
	}
	if t.settings.OutputFile != "" {
		c.OutputFile = filepath.Join(t.workDir(), t.settings.OutputFile)
	} else {
		var err error
		c.OutputFile = t.path(outputFile)
		if c.Stdout, err = os.Create(c.OutputFile); err != nil {
			return nil, err
		}
		defer c.Stdout.Close()
	}
	result, err := process.Run(ctx, c)
	if err != nil {
		return nil, err
	}
	o := t.outcome(result, limits)
	return o, t.collectOutput(o, c.OutputFile)
}

// outcome is [newOutcome], except that a run which went on past the time limit has
// exceeded it, however it ended.
func (t *trial) outcome(r process.Result, limits process.Limits) *Outcome {
	o, limit := newOutcome(r, limits), t.settings.TimeLimit
	if t.extraTime == 0 || r.CPU <= limit {
		return o
	}
	switch over := math.Ceil(100 * float64(r.CPU-limit) / float64(limit)); {
	case r.Exceeded == process.CPU:
		o.set(TimeLimit, "more than %v of CPU time; still running at %v", limit, limits.CPU)
	case r.Success():
		o.set(TimeLimit, "more than %v of CPU time; it finished %.0f%% over", limit, over)
	default:
		o.set(TimeLimit, "more than %v of CPU time, and then %s", limit, o.Message)
	}
	return o
}
