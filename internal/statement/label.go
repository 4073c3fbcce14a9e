package statement

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// A label is a line that says what the lines under it are.
type label struct {
	kind       kind
	words      string // without numbers or punctuation
	number     int    // of the sample; 0 if none is given
	explicit   bool   // says "sample" or "example", so it cannot head a format section
	phrase     bool   // worded as part of a sentence: "the correct output is"
	colon      bool
	prominence prominence
	inline     string // what follows the colon on the same line
}

type kind int

const (
	other       kind = iota // any other section, such as the constraints
	examples                // a section of samples
	input                   // of a sample, or the input's format
	output                  // likewise
	both                    // "Input and Output"
	explanation             // of samples
	remark                  // "Note": an explanation only when it follows a sample
)

// sameStyle reports whether two labels look alike but for their numbers.
func (l label) sameStyle(m label) bool {
	return l.words == m.words && l.prominence == m.prominence && (l.inline == "") == (m.inline == "")
}

// A meaning is what a word contributes to a label.
type meaning int

const (
	saysSample meaning = 1 << iota
	saysTest
	saysInput
	saysOutput
	saysAnswer
	saysExplanation
	saysRemark
	saysOther
	saysPhrase
	saysNothing
)

var vocabulary = sync.OnceValue(func() map[string]meaning {
	words := make(map[string]meaning)
	for meaning, list := range map[meaning]string{
		saysSample: "sample samples example examples ejemplo ejemplos exemplo exemplos exemple exemples " +
			"beispiel пример примеры примера",
		saysTest:   "test tests case cases testcase testcases",
		saysInput:  "input inputs stdin entrada entrée eingabe ввод ввода входные входных",
		saysOutput: "output outputs ouput outut stdout salida saída sortie ausgabe вывод вывода выходные выходных",
		saysAnswer: "answer result print",
		saysExplanation: "explanation explanations explaination explainations explanantion explained explain " +
			"clarification explicación explicação пояснение пояснения",
		saysRemark: "note notes hint hints remark remarks comment comments примечание примечания замечание",
		saysOther: "format formats specification specifications description details section constraints constraint " +
			"limits subtask subtasks scoring score interaction source author editorial solution формат",
		saysPhrase:  "the for to given following this that if then when is be should would will must your program a an consider",
		saysNothing: "and of data standard expected correct corresponding possible no first second third copy de данные данных скопировать",
	} {
		for word := range strings.FieldsSeq(list) {
			words[word] = meaning
		}
	}
	return words
})

// spellOut rewrites the terms of languages that put no spaces between words,
// and a few English spellings, as words of the vocabulary.
var spellOut = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for _, entry := range [][2]string{
		{"input output", "i/o 入出力"},
		{"input", "入力 输入 輸入 입력"},
		{"output", "出力 输出 輸出 출력"},
		{"sample", "样例 樣例 範例 示例 例 サンプル 예제"},
		{"explanation", "解释 解釋 说明 説明 설명"},
		{"note", "提示 힌트 注意"},
		{"format", "格式 描述 制約 数据范围 제한"},
		{"copy", "copy 复制 복사"},
	} {
		for term := range strings.FieldsSeq(entry[1]) {
			pairs = append(pairs, term, " "+entry[0]+" ")
		}
	}
	return strings.NewReplacer(pairs...)
})

const maxLabelLength = 100

var (
	aside     = pattern(`\([^()]*\pL[^()]*\)|</?[a-z]+>`)
	labelWord = pattern(`\pL+|\d+`)
)

// parseLabel accepts text that is a label and nothing more: every word in it is
// one that labels are made of.
func parseLabel(text string) (label, bool) {
	if len(text) > maxLabelLength || !strings.ContainsFunc(text, unicode.IsLetter) {
		return label{}, false
	}
	l := label{colon: strings.ContainsAny(text, ":：")}
	var words []string
	var said meaning
	numbers := 0
	for _, word := range labelWord().FindAllString(spellOut().Replace(aside().ReplaceAllString(strings.ToLower(text), " ")), -1) {
		if n, err := strconv.Atoi(word); err == nil {
			l.number = n
			numbers++
			continue
		}
		meaning, known := vocabulary()[word]
		if !known {
			return label{}, false
		}
		said |= meaning
		if word != "copy" {
			words = append(words, word)
		}
	}
	l.words = strings.Join(words, " ")
	l.phrase = said&saysPhrase != 0
	l.explicit = said&saysSample != 0 && !strings.HasPrefix(l.words, "for example")

	switch {
	case numbers > 1 && said&(saysInput|saysOutput) != saysInput|saysOutput:
		return label{}, false
	case said&saysExplanation != 0, said&saysSample != 0 && said&(saysOther|saysRemark) != 0 && said&(saysInput|saysOutput) == 0:
		l.kind = explanation
	case said&saysRemark != 0:
		l.kind = remark
	case said&saysOther != 0:
		l.kind = other
	case said&saysInput != 0 && said&saysOutput != 0:
		l.kind = both
		if vocabulary()[words[0]] != saysInput && (slices.Contains(words, "for") || slices.Contains(words, "to")) {
			l.kind, l.phrase = output, false // "Output for Sample Input"
		}
	case said&saysInput != 0:
		l.kind = input
	case said&(saysOutput|saysAnswer) != 0:
		l.kind = output
	case said&(saysSample|saysTest) != 0 && !l.phrase:
		l.kind = examples
	default:
		return label{}, false
	}
	return l, true
}

var (
	// afterColon finds data that shares its label's line: "**Input:** 3 4".
	afterColon = pattern(`^([^:：]+[:：](?:\*\*|__|-\s)?)\s*(\S.*)$`)
	// titledHeading finds the label in "Example 2 - Not enough money".
	titledHeading = pattern(`^(.+?)(?: [-–—] |\. |, )`)
)

// findLabel returns the label that a line is, or starts with.
func findLabel(ln line) (label, bool) {
	if !strings.ContainsFunc(ln.text, unicode.IsLetter) {
		return label{}, false
	}
	l, ok := label{}, false
	if match := afterColon().FindStringSubmatch(ln.text); match != nil && !isDecoration(match[2]) {
		if l, ok = parseLabel(match[1]); ok {
			l.inline = strings.Trim(match[2], "` \t")
		}
	}
	if !ok {
		l, ok = parseLabel(ln.text)
	}
	if match := titledHeading().FindStringSubmatch(ln.text); !ok && match != nil && ln.prominence > plain {
		l, ok = parseLabel(match[1])
	}
	l.prominence = ln.prominence
	return l, ok
}

// isDecoration reports whether what follows a label's colon is no data.
func isDecoration(text string) bool {
	text = strings.TrimSpace(text)
	return slices.Contains([]string{"-", ":", "*", "**", "__", "</b>", "Copy"}, text)
}
