package expression

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
)

// tokenize uses only expr's lexer. Its parser imports packages that look methods up by name, and with
// those in a program the linker keeps every exported method of every type.
func tokenize(text string, isName func(string) bool) (tokens []lexer.Token, err error) {
	in := lexer.New()
	in.DisableIfOperator = true
	in.Reset(file.NewSource(text))
	tokens = make([]lexer.Token, 0, len(text)/2+1)
	runes, end := []rune(text), 0
	for {
		token, err := in.Next()
		if err == io.EOF {
			return tokens, nil
		} else if located, ok := errors.AsType[*file.Error](err); ok {
			return nil, fmt.Errorf("%.100s at character %d", located.Message, located.From+1)
		} else if err != nil {
			return nil, err
		}
		if token.Kind == lexer.EOF {
			token.From, token.To = len(runes), len(runes)
		}
		// The lexer skips // and the rest of its line as a comment, but people also write it for division.
		if hasDivisor(string(runes[min(end, token.From):token.From]), isName) {
			return nil, errors.New("there is no operator //; divide with /, and put a comment in /* */")
		}
		tokens, end = append(tokens, token), token.To
	}
}

// hasDivisor reports whether, between two tokens, a // is followed by what may be a value.
func hasDivisor(gap string, isName func(string) bool) bool {
	for gap = strings.TrimSpace(gap); gap != ""; gap = strings.TrimSpace(gap) {
		if strings.HasPrefix(gap, "/*") {
			_, gap, _ = strings.Cut(gap[2:], "*/")
			continue
		}
		var line string
		line, gap, _ = strings.Cut(gap, "\n")
		if comment, ok := strings.CutPrefix(line, "//"); ok && !isProse(strings.TrimSpace(comment), isName) {
			return true
		}
	}
	return false
}

var (
	twoWords  = regexp.MustCompile(`^[\pL\d_.%]+[ ']+(\pL+)`)
	firstWord = regexp.MustCompile(`^([\p{Ll}\p{Lo}][\pL\d_]*)\s*($|[^\pL\d_\s(\[.]|\.$)`)
)

// isProse is true of what no expression starts with: two words in a row, or one that names nothing. A capital may be a stat's.
func isProse(text string, isName func(string) bool) bool {
	if match := twoWords.FindStringSubmatch(text); match != nil && match[1] != "and" && match[1] != "or" {
		return true
	}
	match := firstWord.FindStringSubmatch(text)
	return text == "" || match != nil && !isName(match[1])
}

// readNumeral reads a number. A leading zero does not mean octal.
func readNumeral(text string) (n numeral, ok bool) {
	text = strings.ReplaceAll(text, "_", "")
	base := 10
	if len(text) > 1 && strings.Contains("xXoObB", text[1:2]) {
		base = 0
	}
	if whole, err := strconv.ParseInt(text, base, 64); err == nil {
		return numeral{float64(whole), strconv.FormatInt(whole, 10)}, true
	}
	value, err := strconv.ParseFloat(text, 64)
	return numeral{value: value}, err == nil && base == 10
}
