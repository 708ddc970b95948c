package expression

import (
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// word is the meaning of a built-in name, or nil.
func (l *lowering) word(name string) Term {
	switch folded := kinds.Fold(name); {
	case folded == "target" && l.InEffect():
		return defs.EffectTarget{}
	case folded == "source" && l.InEffect():
		return defs.Self{}
	case strings.HasPrefix(folded, "team.") && name[strings.IndexByte(name, '.'):] != folded[len("team"):]:
		// A team's variables are user names, so team.Alive is one of them.
		return nil
	default:
		return words[folded]
	}
}

// chain splits a.b.c, or a['b'].c, into what it starts from and the names that follow.
func chain(n node) (base node, names []string) {
	if member, ok := n.(access); ok {
		if property, ok := member.key.(quoted); ok {
			base, names = chain(member.owner)
			return base, append(names, string(property))
		}
	}
	return n, nil
}

func (l *lowering) name(n node) Term {
	base, rest := chain(n)
	identifier, ok := base.(word)
	if !ok {
		if len(rest) == 0 {
			return l.fail("only a name in quotes can stand in [] after a value")
		}
		return statOf(l.target(base), rest)
	}
	first := string(identifier)
	whole := strings.Join(append([]string{first}, rest...), ".")
	if l.Registered(whole) && !l.IsActor(whole) {
		return l.Host(whole, nil)
	}
	if len(rest) > 0 {
		if term := l.word(first + "." + rest[0]); term != nil {
			return l.member(term, rest[1:])
		}
		switch kinds.Fold(first) {
		case "vars":
			return l.variable("", rest)
		case "team":
			return l.variable("team.", rest)
		}
	}
	if l.IsActor(first) && first != "self" && first != "target" {
		return l.member(defs.ActorName(first), rest)
	}
	if term := l.word(first); term != nil && (len(rest) == 0 || term != defs.BoundGoalLocation{}) {
		return l.member(term, rest)
	}
	if len(rest) > 0 && kinds.Fold(first) != "goal" {
		l.unknown("name", first, append([]string{"vars", "team"}, wordNames...))
	} else {
		l.unknown("name", whole, wordNames)
	}
	return nil
}

func (l *lowering) member(term Term, rest []string) Term {
	if len(rest) == 0 {
		return term
	}
	return statOf(l.asTarget(term), rest)
}

func statOf(actor defs.Target, names []string) Term {
	return defs.StatValue{Target: actor, StatTag: strings.Join(names, ".")}
}

// variable reads vars.A.B as the variable A.B if there is one, and otherwise as the stat B of the actor in A.
func (l *lowering) variable(prefix string, names []string) Term {
	n := min(len(names), 8)
	for n > 1 && !l.IsVar(prefix+strings.Join(names[:n], ".")) {
		n--
	}
	return l.member(defs.Var{VarKey: prefix + strings.Join(names[:n], ".")}, names[n:])
}
