package mapfile_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/throng/throng/grid/mapfile"
)

// In the test tilesets, which start at 1, tile 2 is a wall, tile 3 costs 7 and tile 4 is solid.
const (
	tsx = `<tileset name="t">
<tile id="1"><properties><property name="Wall" type="bool" value="true"/></properties></tile>
<tile id="2"><properties><property name="cost" value="7"/><property name="wall" value="false"/></properties></tile>
<tile id="3"><properties><property name="solid" value="true"/><property name="slow" value="2.0"/></properties></tile>
</tileset>`
	tsj = `{"type": "tileset", "tiles": [
{"id": 1, "properties": [{"name": "Wall", "type": "bool", "value": true}]},
{"id": 2, "properties": [{"name": "cost", "value": 7}, {"name": "wall", "value": false}]},
{"id": 3, "properties": [{"name": "solid", "value": true}, {"name": "slow", "value": 2.0}]}]}`

	layersXML = `<layer name="ground" width="3" height="2"><data encoding="csv">1,2147483650,3,4,5,1</data></layer>
<group name="Walls"><layer name="fence" width="3" height="2"><data><tile gid="1"/><tile/><tile/><tile/><tile/><tile/></data></layer></group>
<layer name="mud" width="3" height="2"><properties><property name="cost" value="4"/></properties>
<data encoding="csv"><!-- wet --><![CDATA[1,0,0,]]>0,0,1</data></layer>`
	layersJSON = `{"type": "tilelayer", "name": "ground", "width": 3, "height": 2, "data": [1,2147483650,3,4,5,1]},
{"type": "group", "name": "W\u0061lls", "layers": [{"type": "tilelayer", "name": "fence", "width": 3, "height": 2, "data": [1,0,0,0,0,0]}]},
{"type": "tilelayer", "name": "mud", "width": 3, "height": 2, "properties": [{"name": "cost", "value": 4}], "data": [1,0,0,0,0,1]}`

	chunksXML = `<layer name="a"><data encoding="csv"><chunk x="-2" y="0" width="2" height="2">0,2,0,0</chunk>
<chunk x="2" y="2" width="2" height="2">3,0,0,0</chunk></data></layer>`
	chunksJSON = `{"type": "tilelayer", "name": "a", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 2, "data": [0,2,0,0]},
{"x": 2, "y": 2, "width": 2, "height": 2, "data": [3,0,0,0]}]}`
)

func tmx(layers string) string {
	return `<?xml version="1.0" encoding="UTF-16"?><map orientation="orthogonal" width="3" height="2">
<tileset firstgid="1" source="../sets/t.tsx"/>
` + layers + "\n</map>\n"
}

func tmj(layers string) string {
	return `{"orientation": "orthogonal", "width": 3, "height": 2,
"tilesets": [{"firstgid": 1, "source": "..\\sets\/t.json"}], "layers": [
` + layers + "\n]}\n"
}

func pack(compression string, ids ...uint32) string {
	var packed bytes.Buffer
	raw, _ := binary.Append(nil, binary.LittleEndian, ids)
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	w.Write(raw)
	w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func packedXML(compression, data string) string {
	return fmt.Sprintf(`<layer name="walls" width="3" height="2"><data encoding="base64" compression=%q> %s </data></layer>`, compression, data)
}

func TestWallsAndCosts(t *testing.T) {
	embedded := strings.Replace(tmx(layersXML), `<tileset firstgid="1" source="../sets/t.tsx"/>`, strings.Replace(tsx, "name", `firstgid="1" name`, 1), 1)
	for _, c := range []optionsCase{
		{mapfile.Options{Layer: "(marks), Walls"}, "##7 #.4"},
		{mapfile.Options{Layer: "(marks)"}, "4#7 #.4"},
		{mapfile.Options{Layer: "FENCE"}, "#.7 ..4"},
		{mapfile.Options{Property: "solid"}, "4.7 #.4"},
		{mapfile.Options{Layer: "fence", Property: "solid"}, "#.7 #.4"},
		{mapfile.Options{Layer: "walls", Property: "wall", CostProperty: "slow"}, "##. 2.."},
		{mapfile.Options{Layer: "walls", Property: "wall", CostLayer: "mud"}, "##. ..4"},
		{mapfile.Options{Layer: "walls", Property: "wall", CostLayer: "ground"}, "##7 45."},
	} {
		for _, text := range []string{tmx(layersXML), tmj(layersJSON), embedded} {
			if got := load(text, c.options); got != c.want {
				t.Errorf("%+v on %.5s: got %s, want %s", c.options, text, got, c.want)
			}
		}
	}
}

type optionsCase struct {
	options mapfile.Options
	want    string
}

func TestChunksOnAnySideOfTheOrigin(t *testing.T) {
	for _, text := range []string{tmx(chunksXML), tmj(chunksJSON)} {
		if got := load(text, mapfile.Options{}); got != "#... .... ...7" {
			t.Errorf("%.5s: got %s", text, got)
		}
	}
}

func TestCompression(t *testing.T) {
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		layer := packedXML(compression, pack(compression, 0, 1, 0xe0000001, 1<<31, 0, 9))
		if got := load(tmx(layer+layer), mapfile.Options{}); got != ".## ..#" {
			t.Errorf("%q: got %s", compression, got)
		}
		bomb := packedXML(compression, pack(compression, make([]uint32, 1<<18)...))
		if got := load(tmx(bomb), mapfile.Options{}); !strings.HasSuffix(got, "more than the 3 x 2 tiles stated") {
			t.Errorf("%q with too much data: got %s", compression, got)
		}
	}
}

func TestFaultsInTiledMaps(t *testing.T) {
	edit := func(text, old, new string) string { return strings.Replace(text, old, new, 1) }
	x, j := tmx(layersXML), tmj(layersJSON)
	huge := strings.Repeat(`<chunk x="0" y="0" width="4096" height="4096"/>`, 2)
	for text, want := range map[string]string{
		edit(x, "orthogonal", "isometric"):                         `:1:40: the map is "isometric", but only orthogonal`,
		edit(j, "orthogonal", "hexagonal"):                         `:1:1: the map is "hexagonal", but only orthogonal`,
		edit(x, ",4,", ",x,"):                                      `:3:79: "x" is not a tile number`,
		edit(j, ",4,", ",-4,"):                                     `:3:90: "-4" is not a tile number`,
		edit(x, ",4,", ","):                                        ":3:43: the data holds 5 tiles, but 3 x 2 are stated",
		edit(j, ",4,", ",,"):                                       ":3:90: bad JSON",
		edit(x, "</map>", "</mop>"):                                ":7:7: bad XML",
		edit(x, `value="4"`, `value="256"`):                        `:5:52: the value of this property is "256"`,
		edit(x, `width="3"`, `width="5000"`):                       `:1:40: the width of this map is "5000"`,
		edit(x, `width="3"`, `width="2"`):                          ":3:1: the layer is 3 x 2 tiles, but the map is 2 x 2",
		edit(x, "t.tsx", "gone.tsx"):                               `:2:1: the tileset "../sets/gone.tsx" cannot be read`,
		edit(x, "/t.tsx", ""):                                      `:2:1: the tileset "../sets" is not a regular file`,
		edit(x, "../sets/t.tsx", "m"):                              ":1:40: this is not a Tiled tileset",
		tmx(strings.Repeat(`<layer width="3" height="2"/>`, 4097)): ":3:118785: over the limit of 4096 layers",
		edit(j, `"group"`, `"Group"`):                              `:4:1: the layer "Walls" has the unknown type "Group"`,
		tsx:                                                        ":1:1: this is not a Tiled map",
		tmx(`<objects name="Collision"/>`):                         `:3:1: the layer "Collision" has the unknown type "objects"`,
		tmx(packedXML("lz4", "")):                                  `:3:42: the data cannot be unpacked: the compression is "lz4"`,
		tmx(packedXML("", "!")):                                    ":3:42: the data is not base64",
		tmx(edit(chunksXML, `x="-2"`, `x="-5000"`)):                ":1:40: the map is 5002 x 3 tiles",
		tmx("<layer><data>" + huge + "</data></layer>"):            ":3:61: over the limit of 16777216 cells",
		tmx(strings.Repeat("<group>", 99)):                         ":3:442: nested more than 64 deep",
		tmj(strings.Repeat("[", 99) + strings.Repeat("]", 99)):     ":3:63: nested more than 64 deep",
		tmx(strings.Repeat("<a/>", 4e5)):                           ": over the limit of 400000 elements",
	} {
		if got := load(text, mapfile.Options{}); !strings.HasPrefix(got, "maps/m"+want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, c := range []optionsCase{
		{mapfile.Options{Layer: "wals"}, `no layer is named "wals"; the map has ["ground" "Walls" "fence" "mud"]`},
		{mapfile.Options{CostLayer: "x"}, `no tile layer is named "x"`},
		{mapfile.Options{Property: "x"}, `no tile has the property "x"`},
		{mapfile.Options{Property: "cost"}, `the property "cost" is "4", but must be true or false`},
		{mapfile.Options{CostProperty: "none"}, `no tile or layer has the property "none"`},
	} {
		if got := load(j, c.options); !strings.Contains(got, c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
