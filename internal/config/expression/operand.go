package expression

import (
	"github.com/expr-lang/expr/parser/lexer"
)

// operand is a value, with the members and calls that follow it.
func (p *parser) operand() node {
	value := p.atom()
	for p.at(".", "[", "(") {
		switch p.next() {
		case ".":
			value = access{value, p.memberName()}
		case "[":
			value = access{value, p.choice()}
			p.expect("]")
		default:
			value = invocation{value, p.list(")")}
		}
	}
	return value
}

// memberName takes a word that is elsewhere an operator too, as in vars.in.
func (p *parser) memberName() node {
	if t := p.peek(); t.Kind == lexer.Identifier || t.Kind == lexer.Operator && identifier.MatchString(t.Value) {
		return quoted(p.next())
	}
	p.unexpected()
	return nil
}

func (p *parser) atom() node {
	switch t := p.peek(); {
	case t.Kind == lexer.Identifier && (t.Value == "true" || t.Value == "false"):
		return boolean(p.next() == "true")
	case t.Kind == lexer.Identifier:
		return word(p.next())
	case t.Kind == lexer.String:
		return quoted(p.next())
	case t.Kind == lexer.Number:
		number, ok := readNumeral(p.next())
		if !ok {
			p.fail("%.100s at character %d is not a number, or is too large", t.Value, t.From+1)
		}
		return number
	case p.at("("):
		p.next()
		inner := p.choice()
		p.expect(")")
		return inner
	case p.at("["):
		p.next()
		return array(p.list("]"))
	}
	p.unexpected()
	return nil
}

// list reads items with commas between them, and perhaps after the last, up to a closing bracket.
func (p *parser) list(closer string) (items []node) {
	for !p.at(closer) && p.err == nil {
		items = append(items, p.choice())
		if !p.at(closer) {
			p.expect(",")
		}
	}
	p.expect(closer)
	return items
}
