package judge

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"example.com/weld/internal/judge/process"
	"example.com/weld/internal/text/lazyregexp"
	"example.com/weld/internal/workspace"
)

// The files of the script that starts the solution for a tester.
const (
	scriptFile = "solution"
	stderrFile = scriptFile + ".stderr"
	statusFile = scriptFile + ".status"
)

var goroutineTrace = lazyregexp.New(`(?m)` + goroutineHeading)

// runTester runs the interactor as AtCoder's tester: "tester SOLUTION <input >output". That
// starts the solution itself, so the two share the limits. It also reports whether the
// interactor is such a program.
func (t *trial) runTester(ctx context.Context, program Program) (o *Outcome, isTester bool, err error) {
	tester, err := t.interactor()
	if err != nil {
		return nil, false, err
	}
	if program, err = t.wrap(program); err != nil {
		return nil, false, err
	}
	if err := t.writeCase(); err != nil {
		return nil, false, err
	}
	limits := t.limits()
	limits.Idle += interactiveSlack
	result, err := t.callTester(ctx, tester, limits, program)
	if err == nil && bytes.Contains(result.Stderr, []byte("<input> <command>")) { // the usage of the earliest
		result, err = t.callTester(ctx, tester, limits, append([]string{t.path(inputFile)}, program...))
	}
	if err != nil {
		return nil, false, err
	}
	o = t.outcome(result, limits)
	result.Stdout = nil // it is the solution's output, and no part of the ruling
	r := t.rule(tester, workspace.AtCoder, result)
	var crashed bool
	if runtime.GOOS == "windows" {
		crashed = goroutineTrace().Match(o.Stderr)
		isTester = r.score != nil || crashed
	} else {
		isTester, o.Stderr = workspace.Exists(t.path(stderrFile)), readEnd(t.path(stderrFile))
		// A tester that rejects kills the script, so a crash that follows leaves no status.
		status, _ := os.ReadFile(t.path(statusFile))
		crashed = len(status) > 0 && string(status) != "0\n"
	}
	if isTester {
		t.noteConvention(ruling{follows: workspace.AtCoder})
	}
	switch {
	case o.Verdict.Failed() && o.Verdict != RuntimeError: // a limit
	case crashed:
		o.set(RuntimeError, "%s", strings.TrimSpace("the solution failed\n"+r.message))
	default:
		o.take(r)
	}
	return o, isTester, nil
}

func (t *trial) callTester(
	ctx context.Context, tester *validator, limits process.Limits, args []string,
) (_ process.Result, err error) {
	c := t.atCoderCommand(tester, args...)
	c.Limits, c.OutputFile = limits, t.path(stderrFile)
	if c.Stdin, err = os.Open(t.path(inputFile)); err != nil {
		return process.Result{}, err
	}
	defer c.Stdin.Close()
	return process.Run(ctx, c)
}

// wrap returns a script that runs a program, and keeps its standard error and exit
// status in files. So a "Score = " that the solution prints is not taken for the tester's.
func (t *trial) wrap(program Program) (Program, error) {
	if runtime.GOOS == "windows" {
		return program, nil
	}
	script := []byte("#!/bin/sh\n")
	for _, word := range program {
		script = fmt.Appendf(script, "'%s' ", strings.ReplaceAll(word, "'", `'\''`))
	}
	script = append(script, `2>"$0.stderr"; status=$?; echo $status >"$0.status"; exit $status`...)
	return Program{t.path(scriptFile)}, writeExecutable(t.path(scriptFile), script)
}

// readEnd returns enough of the end of a file to hold a stack trace, or nil.
func readEnd(path string) []byte {
	const kept = 128 << 10
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	_, _ = f.Seek(-kept, io.SeekEnd) // this fails for a shorter file
	end, _ := io.ReadAll(f)
	return end
}
