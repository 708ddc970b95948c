package film

import "strings"

// glyphs is a stroke font. A glyph is polylines, apart by spaces, and a polyline is digits in pairs, x then
// y. x runs from 0 to 4. y is 0 at the top of a capital, 2 at that of an x, 6 on the line and 8 below it.
var glyphs = map[rune]string{
	'A': "062046 1434", 'B': "00063645443303 0030414233", 'C': "4130100105163645", 'D': "00063645413000",
	'E': "40000646 0333", 'F': "400006 0333", 'G': "41301001051636454323", 'H': "0006 4046 0343",
	'I': "1030 2026 1636", 'J': "4045361605", 'K': "0006 401346 0313", 'L': "000646", 'M': "0600234046",
	'N': "06004640", 'O': "100105163645413010", 'P': "06003041423303", 'Q': "100105163645413010 2447",
	'R': "06003041423303 2346", 'S': "413010010213334445361605", 'T': "0040 2026", 'U': "000516364540",
	'V': "002640", 'W': "0016223640", 'X': "0046 4006", 'Y': "002340 2326", 'Z': "00400646",
	'a': "12324346 441405163645", 'b': "00063645433202", 'c': "421203051646", 'd': "40461605031242",
	'e': "044443321203051636", 'f': "40201116 0232", 'g': "461605031242473818", 'h': "0006 02324346",
	'i': "122226 1636 2020", 'j': "2232372818 3030", 'k': "0006 321446 0414", 'l': "10202536",
	'm': "0602324346 2226", 'n': "0602324346", 'o': "120305163645433212", 'p': "08023243453606",
	'q': "48421203051646", 'r': "1216 14223243", 's': "4212031434453606", 't': "10152636 0232",
	'u': "0205164642", 'v': "022642", 'w': "0216233642", 'x': "0246 4206", 'y': "0226 421808", 'z': "02420646",
	'0': "100105163645413010 2323", '1': "112026 1636", '2': "01103041420646", '3': "01103041423323 334445361605",
	'4': "36300444", '5': "400002324345361605", '6': "30100105163645443303", '7': "004016",
	'8': "13020110304142331304051636454433", '9': "16364541301001021343",
	'.': "2626", ',': "2617", ':': "2222 2626", '-': "1333", '_': "0747", '+': "0343 2125", '/': "1630",
	'#': "1115 3135 0242 0444", '(': "30212536", ')': "10212516", '!': "2024 2626", '\'': "2022", ' ': "",
}

const (
	// unknownGlyph is a box, for what the font lacks.
	unknownGlyph = "0141460601"
	// glyphUnit is the pixels in one step of a glyph's grid, which puts its even lines on pixel centres.
	glyphUnit = 1.5
	advance   = 9
)

// text writes a line with its top left at a pixel.
func (c canvas) text(x, y int, s string, i ink) {
	for _, r := range s {
		glyph, known := glyphs[r]
		if !known {
			glyph = unknownGlyph
		}
		at := func(xy string) spot {
			return spot{float64(x) + 0.5 + glyphUnit*float64(xy[0]-'0'), float64(y) + 0.5 + glyphUnit*float64(xy[1]-'0')}
		}
		for line := range strings.FieldsSeq(glyph) {
			for ; len(line) >= 4; line = line[2:] {
				c.stroke(at(line), at(line[2:]), 0.62, i, 1)
			}
		}
		x += advance
	}
}

// shorten cuts a text to a number of characters.
func shorten(s string, most int) string {
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most-1]) + "."
	}
	return s
}
