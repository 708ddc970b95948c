package expression

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
)

// tokenize uses only expr's lexer. Its parser imports packages that look methods up by name, and with
// those in a program the linker keeps every exported method of every type.
func tokenize(text string) (tokens []lexer.Token, err error) {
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
		if hasDoubleSlash(string(runes[min(end, token.From):token.From])) {
			return nil, errors.New("there is no operator //; divide with /, and put a comment in /* */")
		}
		tokens, end = append(tokens, token), token.To
	}
}

// hasDoubleSlash reports whether the gap between two tokens has a // outside its /* */ comments.
func hasDoubleSlash(gap string) bool {
	for gap = strings.TrimSpace(gap); strings.HasPrefix(gap, "/*"); gap = strings.TrimSpace(gap) {
		_, gap, _ = strings.Cut(gap[len("/*"):], "*/")
	}
	return strings.HasPrefix(gap, "//")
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
