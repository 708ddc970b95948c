package expression

import (
	"fmt"
	"slices"

	"github.com/expr-lang/expr/parser/lexer"
)

// parser has one method for each level of operator, loosest first. After an error it sees only the end of the text.
type parser struct {
	tokens []lexer.Token
	err    error
	// piped is a call that has been read, and is the next operand.
	piped node
}

func parseText(text string) (node, error) {
	tokens, err := tokenize(text)
	if err != nil {
		return nil, err
	}
	p := parser{tokens: tokens}
	root := p.choice()
	if p.peek().Kind != lexer.EOF {
		p.unexpected()
	}
	return root, p.err
}

func (p *parser) peek() lexer.Token {
	if p.err != nil || len(p.tokens) == 0 {
		return lexer.Token{Kind: lexer.EOF}
	}
	return p.tokens[0]
}

func (p *parser) next() string {
	value := p.tokens[0].Value
	p.tokens = p.tokens[1:]
	return value
}

// at reports whether one of some operators or brackets comes next.
func (p *parser) at(symbols ...string) bool {
	t := p.peek()
	return (t.Kind == lexer.Operator || t.Kind == lexer.Bracket) && slices.Contains(symbols, t.Value)
}

func (p *parser) expect(symbol string) {
	if p.at(symbol) {
		p.next()
	} else {
		p.unexpected()
	}
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

func (p *parser) unexpected() {
	if p.at("**", "^", "..", "??", "=", "&", "in", "matches", "contains", "startsWith", "endsWith") {
		p.fail("there is no operator %s", p.peek().Value)
	}
	p.fail("unexpected token %.100v at character %d", p.peek(), p.peek().From+1)
}

func (p *parser) choice() node {
	condition := p.pipeline()
	if !p.at("?") {
		return condition
	}
	p.next()
	then := condition
	if !p.at(":") {
		then = p.choice()
	}
	p.expect(":")
	return ternary{condition, then, p.choice()}
}

// pipeline reads x | f(y) as f(x, y). It takes all that stands to its left, and operators may follow the call.
func (p *parser) pipeline() node {
	left := p.disjunction()
	for p.at("|") {
		p.next()
		if len(p.tokens) < 2 || p.tokens[0].Kind != lexer.Identifier || !p.tokens[1].Is(lexer.Bracket, "(") {
			p.fail("a call must follow |, as in x | min(1); for either of two conditions write ||")
			break
		}
		callee := word(p.next())
		p.next()
		p.piped = invocation{callee, append([]node{left}, p.list(")")...)}
		left = p.disjunction()
	}
	return left
}

// joined reads operands with operators between them, which bind from the left.
func (p *parser) joined(operand func() node, operators ...string) node {
	left := operand()
	for p.at(operators...) {
		operator := p.next()
		left = infix{operator, left, operand()}
	}
	return left
}

func (p *parser) disjunction() node { return p.joined(p.conjunction, "or", "||") }
func (p *parser) conjunction() node { return p.joined(p.negation, "and", "&&") }

// negation covers a whole comparison, so that `not a < b < c` is `not (a < b < c)`.
func (p *parser) negation() node {
	nots := 0
	for ; p.atNot(); nots++ {
		p.next()
	}
	if nots == 0 {
		return p.comparison(p.sum(), 0)
	}
	return p.comparison(p.beforeNoSum(p.product()), nots)
}

func (p *parser) atNot() bool { return p.piped == nil && p.at("not", "!") }

// beforeNoSum refuses a sum that starts with `not`, as languages disagree on whether that covers all of it.
func (p *parser) beforeNoSum(operand node) node {
	if p.at("+", "-") {
		p.fail("it is unclear how far `not` reaches; add parentheses")
	}
	return operand
}

// comparison reads a < b < c as a < b and b < c, and negates it some times. With == or != in a chain, languages
// disagree on the meaning.
func (p *parser) comparison(left node, nots int) node {
	whole, hasEquality := left, false
	for n := 0; p.at(comparisons...); n++ {
		hasEquality = hasEquality || p.at("==", "!=")
		operator := p.next()
		link := infix{operator, left, p.sum()}
		switch {
		case n == 0:
			whole = link
		case hasEquality:
			p.fail("== and != cannot be part of a chain of comparisons; write (a < b) == c, or a < b and b == c")
		default:
			whole = infix{"and", whole, link}
		}
		left = link.right
	}
	for range nots {
		whole = prefix{"not", whole}
	}
	return whole
}

func (p *parser) sum() node {
	if p.atNot() {
		return p.beforeNoSum(p.product())
	}
	return p.joined(p.product, "+", "-")
}

func (p *parser) product() node { return p.joined(p.signed, "*", "/", "%") }

func (p *parser) signed() node {
	switch piped := p.piped; {
	case piped != nil:
		p.piped = nil
		return piped
	case p.at("+", "-"):
		operator := p.next()
		return prefix{operator, p.signed()}
	case p.atNot():
		p.next()
		return prefix{"not", p.product()}
	}
	return p.operand()
}
