package judge

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/weld/internal/judge/compare"
	"example.com/weld/internal/text/excerpt"
	"example.com/weld/internal/workspace"
)

// keptOutput is how much of an output an Outcome holds, unless it is needed as an answer.
const keptOutput = 1 << 20

// collectOutput completes an outcome with the output that a program wrote to path.
func (t *trial) collectOutput(o *Outcome, path string) error {
	if t.settings.OutputFile != "" {
		if err := t.takeOutputFile(o, path); err != nil {
			return err
		}
	}
	if err := t.readOutput(o); err != nil {
		return err
	}
	if o.Verdict == TimeLimit && t.isEndlessOutput(o.OutputSize) {
		o.set(OutputLimit, "still printing at the time limit, after %d bytes; the answer has %d",
			o.OutputSize, len(t.Answer))
	}
	return nil
}

// takeOutputFile moves the file that the problem names to where the output is
// judged. What went to the standard output is then only shown, like the standard error.
func (t *trial) takeOutputFile(o *Outcome, path string) error {
	if t.reference && !workspace.Exists(path) {
		return os.WriteFile(t.path(outputFile), o.Output, 0o666)
	}
	o.Stderr = append(o.Output, o.Stderr...)
	err := os.Rename(path, t.path(outputFile))
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !o.Verdict.Failed() {
		o.set(WrongAnswer, "%s was not written", filepath.Base(path))
	}
	return os.WriteFile(t.path(outputFile), nil, 0o666)
}

// readOutput reads the output, or its start, into the outcome.
func (t *trial) readOutput(o *Outcome) error {
	f, err := os.Open(t.path(outputFile))
	if err != nil {
		return err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	o.OutputSize = info.Size()
	kept := o.OutputSize
	if !t.keepsOutput || o.Verdict.Failed() {
		kept = min(kept, keptOutput)
	}
	o.Output = make([]byte, kept)
	_, err = io.ReadFull(f, o.Output)
	return err
}

// isEndlessOutput recognises an endless loop of small writes, which are so slow that
// time runs out before the output limit is reached.
func (t *trial) isEndlessOutput(size int64) bool {
	return t.HasAnswer && !t.HasChecker() && size > 32<<10+32*int64(len(t.Answer))
}

// compareOutput gives the verdict by comparing the output with the answer.
func (t *trial) compareOutput(o *Outcome) error {
	output, err := os.Open(t.path(outputFile))
	if err != nil {
		return err
	}
	defer output.Close()
	return t.compare(o, output, t.Answer)
}

func (j *Judge) compare(o *Outcome, output io.ReaderAt, answer []byte) (err error) {
	opts := compare.Options{Mode: j.settings.Compare, Tolerance: j.settings.Tolerance}
	o.Verdict = Accepted
	if o.Difference, err = compare.First(output, bytes.NewReader(answer), opts); o.Difference == nil || err != nil {
		return err
	}
	o.set(WrongAnswer, "%s", o.Difference.Message)
	o.WrongPassage, err = excerpt.ReadPassage(output, o.Difference.Got.Offset, o.Difference.Got.Line)
	return err
}
