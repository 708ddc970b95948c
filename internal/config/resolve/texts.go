package resolve

import (
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

const (
	maxTextBytes = 256
	maxTexts     = 1 << 14
	maxLogged    = 8
)

// text resolves a value that must be a text.
func (r *resolver) text(value defs.Value, at *site) defs.Value {
	value, t := r.value(value, at)
	r.require(value, t, asText, at)
	return value
}

func (r *resolver) useText(text string, at *site) {
	id := fmath.TextID(text)
	switch other, taken := r.out.Texts[id]; {
	case len(text) > maxTextBytes:
		r.fault(at, "the text %s is longer than the limit of %d bytes", quote(text), maxTextBytes)
	case taken && other != text:
		r.fault(at, "the texts %s and %s happen to have the same id; change one of them", quote(other), quote(text))
	case !taken && len(r.out.Texts) == maxTexts:
		r.fault(at, "the config has more than the limit of %d texts", maxTexts)
	case r.out.Texts == nil:
		r.out.Texts = map[uint32]string{id: text}
	default:
		r.out.Texts[id] = text
	}
}

// startingValue lets that of a Text variable be written with no quotes, since it cannot be computed.
func startingValue(value defs.Value, holds defs.VarType) defs.Value {
	if written, ok := concrete(value).(defs.Expr); ok && holds == defs.TextVar && !isQuoted(written) {
		return defs.Text(written)
	}
	return value
}

func isQuoted(written defs.Expr) bool { return strings.IndexAny(string(written), `'"`) == 0 }
