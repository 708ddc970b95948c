package scene

import (
	"io"
	"strconv"
	"unicode"
	"unicode/utf16"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// Trace writes the events of the engine's last step, one JSON object a line. Its keys are tick, actor,
// event and name, and then target, value and reason if the event has them. A number that was logged is under
// value even if it is 0, a place under at, in tiles and with a floor above 0, and a text under text.
func Trace(w io.Writer, engine *throng.Engine) error {
	var line []byte
	for e := range engine.Events() {
		line = strconv.AppendUint(append(line[:0], `{"tick":`...), uint64(e.Tick), 10)
		line = appendText(append(line, `,"actor":`...), Name(engine, e.Actor))
		line = appendText(append(line, `,"event":`...), e.Kind.String())
		line = appendText(append(line, `,"name":`...), e.Name)
		if e.Target != 0 {
			line = appendText(append(line, `,"target":`...), Name(engine, e.Target))
		}
		logged := e.Logged()
		if _, isNumber := logged.Number(); isNumber || e.Value != 0 {
			line = strconv.AppendFloat(append(line, `,"value":`...), float64(e.Value), 'f', -1, 32)
		}
		if text, ok := engine.Text(logged); ok {
			line = appendText(append(line, `,"text":`...), text)
		}
		if at, isPlace := logged.Place(); isPlace {
			at = debug.Of(engine).InTiles(at)
			line = strconv.AppendFloat(append(line, `,"at":[`...), float64(at.X), 'f', -1, 32)
			line = strconv.AppendFloat(append(line, ','), float64(at.Y), 'f', -1, 32)
			if e.Floor > 0 {
				line = strconv.AppendInt(append(line, ','), int64(e.Floor), 10)
			}
			line = append(line, ']')
		}
		if e.Reason.Cause() != 0 {
			line = appendText(append(line, `,"reason":`...), e.Reason.String())
		}
		line = append(line, "}\n"...)
		if _, err := w.Write(line); err != nil {
			return err
		}
	}
	return nil
}

// appendText appends a JSON string. Unlike package json it escapes every character that is not graphic,
// because a trace is often read on a terminal, which some of them command.
func appendText(line []byte, text string) []byte {
	const hex = "0123456789abcdef"
	line = append(line, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			line = append(line, '\\', byte(r))
		case r == '\n':
			line = append(line, `\n`...)
		case unicode.IsGraphic(r):
			line = append(line, string(r)...)
		default:
			for _, u := range utf16.Encode([]rune{r}) {
				line = append(line, '\\', 'u', hex[u>>12], hex[u>>8&15], hex[u>>4&15], hex[u&15])
			}
		}
	}
	return append(line, '"')
}

// Name is what a trace calls an actor: its name, or # and its spawn number. The null actor is "".
func Name(engine *throng.Engine, a throng.Actor) string {
	if a == 0 {
		return ""
	}
	return debug.Of(engine).Label(a)
}
