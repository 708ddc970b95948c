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
	if p.at("**", "^", "..", "??", "|", "=", "&", "in", "matches", "contains", "startsWith", "endsWith") {
		p.fail("there is no operator %s", p.peek().Value)
	}
	p.fail("unexpected token %.100v at character %d", p.peek(), p.peek().From+1)
}

func (p *parser) choice() node {
	condition := p.disjunction()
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
	if !p.at("not", "!") {
		return p.comparison(p.sum())
	}
	p.next()
	if p.at("not", "!") {
		return prefix{"not", p.negation()}
	}
	return prefix{"not", p.comparison(p.negated())}
}

// negated is what follows a `not`. Languages disagree on whether that covers a sum.
func (p *parser) negated() node {
	operand := p.product()
	if p.at("+", "-") {
		p.fail("it is unclear how far `not` reaches; add parentheses")
	}
	return operand
}

// comparison reads a < b < c as a < b and b < c. With == or != in a chain, languages disagree on the meaning.
func (p *parser) comparison(left node) node {
	whole, equality := left, false
	for n := 0; p.at(comparisons...); n++ {
		compares := p.at("==", "!=")
		operator := p.next()
		link := infix{operator, left, p.sum()}
		// In a < b == true the whole is compared, as in most languages.
		if _, flag := link.right.(boolean); flag && compares && !p.at(comparisons...) {
			return infix{operator, whole, link.right}
		}
		equality = equality || compares
		if equality && n > 0 {
			p.fail("== and != cannot be part of a chain of comparisons; write a == b and b == c, or add parentheses")
		}
		if n == 0 {
			whole = link
		} else {
			whole = infix{"and", whole, link}
		}
		left = link.right
	}
	return whole
}

func (p *parser) sum() node     { return p.joined(p.product, "+", "-") }
func (p *parser) product() node { return p.joined(p.signed, "*", "/", "%") }

func (p *parser) signed() node {
	switch {
	case p.at("+", "-"):
		operator := p.next()
		return prefix{operator, p.signed()}
	case p.at("not", "!"):
		p.next()
		return prefix{"not", p.negated()}
	}
	return p.operand()
}
