package expression

import (
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr/parser/lexer"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// Use is a name that an expression has from the config.
type Use struct {
	// Ref is the sort of thing that it names, as in a field's ref rule, or "var".
	Ref, Name string
	// from and to count characters.
	from, to int
	written  spelling
}

// spelling is how a use is written.
type spelling uint8

const (
	asMember spelling = iota
	asWord
	asArgument
)

// Names is what Uses needs to know of the place where an expression stands. The methods are those of a [Scope].
type Names interface {
	IsActor(name string) bool
	IsVar(key string) bool
}

// Uses lists the names in an expression, in order. It goes by tokens, so that one with a fault has its uses too.
func Uses(text string, names Names) []Use {
	if names.IsActor(text) {
		return []Use{{"actor", text, 0, len([]rune(text)), asWord}}
	}
	tokens, _ := tokenize(text)
	f := finder{tokens: tokens, Names: names}
	for at := 0; at < len(tokens); {
		at = f.from(at)
	}
	slices.SortFunc(f.uses, func(a, b Use) int { return a.from - b.from })
	return f.uses
}

// Renamed is an expression in which each use has the name that rename gives it.
func Renamed(text string, names Names, rename func(Use) string) string {
	runes := []rune(text)
	for _, use := range slices.Backward(Uses(text, names)) {
		name := rename(use)
		if name == use.Name {
			continue
		}
		isDotted := !slices.ContainsFunc(strings.Split(name, "."), func(part string) bool { return !identifier.MatchString(part) })
		quote := "'"
		if runes[use.from] == '"' {
			quote = `"`
		}
		inQuotes := quote + strings.NewReplacer(`\`, `\\`, quote, `\`+quote).Replace(name) + quote
		switch {
		case use.written == asArgument:
			name = inQuotes
		case use.written == asMember && isDotted && runes[use.from] == '.':
			name = "." + name
		case use.written == asMember:
			name = "[" + inQuotes + "]"
		}
		runes = slices.Replace(runes, use.from, use.to, []rune(name)...)
	}
	return string(runes)
}

type finder struct {
	Names
	tokens []lexer.Token
	uses   []Use
	// taken marks the first token of each argument that is a name.
	taken []int
}

func (f *finder) is(at int, kind lexer.Kind, values ...string) bool {
	return at >= 0 && at < len(f.tokens) && f.tokens[at].Is(kind, values...)
}

// members reads the .name and ['name'] that start at a token, as uses that have no ref yet.
func (f *finder) members(at int) (members []Use, next int) {
	for {
		length := 2
		switch {
		case f.is(at, lexer.Operator, ".") && at+1 < len(f.tokens) && identifier.MatchString(f.tokens[at+1].Value):
		case f.is(at, lexer.Bracket, "[") && f.is(at+1, lexer.String) && f.is(at+2, lexer.Bracket, "]"):
			length = 3
		default:
			return members, at
		}
		members = append(members, Use{Name: f.tokens[at+1].Value, from: f.tokens[at].From, to: f.tokens[at+length-1].To})
		at += length
	}
}

func joinedName(members []Use) string {
	names := make([]string, len(members))
	for i, member := range members {
		names[i] = member.Name
	}
	return strings.Join(names, ".")
}

// add notes some members as one name.
func (f *finder) add(ref string, members []Use) {
	if len(members) > 0 {
		f.uses = append(f.uses, Use{ref, joinedName(members), members[0].from, members[len(members)-1].to, members[0].written})
	}
}

// from notes the uses that start at a token, and gives the next token to look at. It follows [lowering.name].
func (f *finder) from(at int) (next int) {
	token := f.tokens[at]
	rest, next := f.members(at + 1)
	switch first := kinds.Fold(token.Value); {
	case slices.Contains(f.taken, at):
	case f.is(at, lexer.Bracket, ")"):
		f.add("stat", rest)
	case token.Kind != lexer.Identifier:
		return at + 1
	case f.is(next, lexer.Bracket, "("):
		if function, ok := functions[first]; ok && len(rest) == 0 {
			f.call(function, next, f.is(at-1, lexer.Operator, "|"))
			if function.kind == kinds.Of(reflect.TypeFor[defs.TerrainAt]()) {
				after := slices.Max(items(f.tokens, next))
				f.compared("terrain", at-1, at-2)
				f.compared("terrain", after, after+1)
			}
		}
	case len(rest) > 0 && words[first+"."+kinds.Fold(rest[0].Name)] != nil && (first != "team" || rest[0].Name == kinds.Fold(rest[0].Name)):
		f.add("stat", rest[1:])
	case len(rest) > 0 && (first == "vars" || first == "team"):
		n := len(rest)
		for n > 1 && !f.IsVar(joinedName(rest[:n])) {
			n--
		}
		f.add("var", rest[:n])
		f.add("stat", rest[n:])
	case f.IsActor(token.Value) && token.Value != "self" && token.Value != "target":
		f.uses = append(f.uses, Use{"actor", token.Value, token.From, token.To, asWord})
		f.add("stat", rest)
	case words[first] != nil && first != "goal":
		f.add("stat", rest)
	}
	return next
}

// compared notes a text as a name, if an operator tests that it is equal to what a function gives.
func (f *finder) compared(ref string, operator, text int) {
	if f.is(operator, lexer.Operator, "==", "!=") && f.is(text, lexer.String) {
		t := f.tokens[text]
		if use := (Use{ref, t.Value, t.From, t.To, asArgument}); !slices.Contains(f.uses, use) {
			f.uses = append(f.uses, use)
		}
	}
}

// items gives the first token of each item between a bracket and its mate, and then the token after the mate.
func items(tokens []lexer.Token, open int) (starts []int) {
	starts = []int{open + 1}
	for at, depth := open, 0; at < len(tokens); at++ {
		switch t := tokens[at]; {
		case t.Is(lexer.Bracket, "(", "["):
			depth++
		case t.Is(lexer.Bracket, ")", "]"):
			if depth--; depth == 0 {
				return append(slices.DeleteFunc(starts, func(start int) bool { return start == at }), at+1)
			}
		case depth == 1 && t.Is(lexer.Operator, ","):
			starts = append(starts, at+1)
		}
	}
	return append(starts, len(tokens))
}

// call notes the arguments that are names. It follows [arguments.node].
func (f *finder) call(called function, open int, piped bool) {
	starts, fields := items(f.tokens, open), called.fields
	starts = starts[:len(starts)-1]
	if piped {
		starts = append([]int{-1}, starts...)
	}
	if len(starts) < len(fields) && hasSubject(fields) {
		fields = fields[1:]
	}
	for i, at := range starts[:min(len(starts), len(fields))] {
		ref, isQuoted := fields[i].Ref, f.is(at, lexer.String)
		switch fields[i].Type {
		case reflect.TypeFor[defs.TagQuery]():
			ref = "tag"
		case reflect.TypeFor[defs.Target]():
			if isQuoted && i == len(starts)-1 && f.IsActor(f.tokens[at].Value) {
				ref = "actor"
			}
		}
		if ref != "" && (isQuoted || f.is(at, lexer.Identifier)) {
			rest, _ := f.members(at + 1)
			f.add(ref, append([]Use{{Name: f.tokens[at].Value, from: f.tokens[at].From, to: f.tokens[at].To, written: asArgument}}, rest...))
			f.taken = append(f.taken, at)
		}
	}
}
