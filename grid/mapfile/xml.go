package mapfile

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

func parseXML(src *source) (*element, error) {
	d := xml.NewDecoder(strings.NewReader(src.text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	document := &element{}
	open := []*element{document}
	for {
		offset := int(d.InputOffset())
		token, err := d.Token()
		if err == io.EOF && len(document.children) == 1 {
			return document.children[0], nil
		} else if err == io.EOF {
			return nil, src.errorf(nowhere, "bad XML: there must be one root element")
		} else if err != nil {
			reason := err.Error()
			if e, ok := errors.AsType[*xml.SyntaxError](err); ok {
				reason = e.Msg
			}
			return nil, src.errorf(int(d.InputOffset()), "bad XML: %s", quote(reason))
		}
		parent := open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			if len(open) > maxDepth {
				return nil, tooDeep(src, offset)
			}
			e := parent
			if t.Name.Local != "properties" {
				e = &element{src: src, name: t.Name.Local, offset: offset, textOffset: int(d.InputOffset())}
				for _, a := range t.Attr {
					e.attributes = append(e.attributes, attribute{a.Name.Local, a.Value})
				}
				parent.children = append(parent.children, e)
			}
			open = append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
			if (t.Name.Local == "data" || t.Name.Local == "chunk" || t.Name.Local == "property" || t.Name.Local == "item") && len(parent.children) == 0 {
				parent.text = plainText(src.text[parent.textOffset:offset])
			}
		}
	}
}

// plainText is the text of well-formed content. It is seldom more than a slice of the file.
func plainText(content string) string {
	if !strings.ContainsAny(content, "<&") {
		return content
	}
	var text strings.Builder
	d := xml.NewDecoder(strings.NewReader(content))
	for token, err := d.Token(); err == nil; token, err = d.Token() {
		if t, ok := token.(xml.CharData); ok {
			text.Write(t)
		}
	}
	return text.String()
}
