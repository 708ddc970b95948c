package plaintext

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"": "", "a\r\nb\r\r\nc\r\rd\r": "a\nb\nc\n\nd\n", "\ufeffé\n\ufeffb\x1a": "é\nb", "caf\xe9": "café",
		"\xff\xfe\xe9\x00\r\x00": "é\n", "\xfe\xff\x54\x0d": "名", "a\x00b\x00": "ab", "\x00a\x00b": "ab",
	} {
		if got, err := Decode([]byte(data), charmap.Windows1252); got != want || err != nil {
			t.Errorf("%q gives %q and %v, want %q", data, got, err, want)
		}
	}
	if got, _ := Decode([]byte("caf\xe9"), nil); got != "caf\xe9" {
		t.Errorf("with no legacy encoding, got %q", got)
	}
	for data, want := range map[string]string{"\xff\xfe\x00\x00a\x00\x00\x00": "UTF-32", "\xff\xfea\x00b": "half a character"} {
		if _, err := Decode([]byte(data), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", data, err, want)
		}
	}
}
