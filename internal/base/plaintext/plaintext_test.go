package plaintext

import "testing"

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"": "", "a": "a", "a\r\nb\r\r\nc\r\rd\r": "a\nb\nc\n\nd\n", "\ufeffé\n\ufeffb": "é\nb", "\ufffd": "\ufffd",
		"\xff\xfe\xe9\x00\r\x00": "é\n", "\xfe\xff\x54\x0d": "名",
	} {
		if got, err := Decode([]byte(data)); got != want || err != nil {
			t.Errorf("%q gives %q and %v, want %q", data, got, err, want)
		}
	}
}

func TestOtherBytesAreNeverReplaced(t *testing.T) {
	for name, c := range map[string]struct{ data, before string }{
		"Windows-1252":            {"a\r\ncaf\xe9 b", "a\ncaf"},
		"the same after a mark":   {"\ufeffcaf\xe9", "caf"},
		"UTF-16 with no mark":     {"a\x00b\x00", "a"},
		"half a UTF-16 character": {"\xff\xfea\x00b", "a"},
		"half a surrogate pair":   {"\xff\xfea\x00\x3d\xd8b\x00", "a"},
		"UTF-32":                  {"\xff\xfe\x00\x00a\x00\x00\x00", ""},
	} {
		if got, err := Decode([]byte(c.data)); got != c.before || err != errEncoding {
			t.Errorf("%s gives %q and %v, want an error after %q", name, got, err, c.before)
		}
	}
}
