package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/film"
	"github.com/throng/throng/internal/config/source"
)

type gifFlags struct {
	file, color string
	view        []int
	// floor counts only if oneFloor is set.
	floor    int
	oneFloor bool
}

// start checks the flags, before any time is spent on the run, and starts the film.
func (g *gifFlags) start(engine *throng.Engine, arg string, ticks int) (*film.Film, error) {
	title := filepath.Base(arg)
	options := film.Options{Title: strings.TrimSuffix(title, filepath.Ext(title)), Ticks: ticks, ByTeam: g.color == "team"}
	switch folder, err := os.Stat(filepath.Dir(g.file)); {
	case !strings.EqualFold(filepath.Ext(g.file), ".gif"):
		return nil, fmt.Errorf("--gif takes a file name that ends in .gif, not %q", g.file)
	case err != nil || !folder.IsDir():
		return nil, fmt.Errorf("--gif: there is no folder %q", filepath.Dir(g.file))
	case g.color != "behavior" && g.color != "team":
		return nil, fmt.Errorf("--color must be behavior or team, not %q", g.color)
	case ticks == 0:
		return nil, errors.New("--gif needs at least one tick")
	case len(g.view) == 4 && g.view[2] > 0:
		options.View = image.Rectangle{image.Pt(g.view[0], g.view[1]), image.Pt(g.view[2], g.view[3])}
	case g.view != nil:
		return nil, errors.New("--view takes four tile coordinates, x0,y0,x1,y1, with x0 < x1 and y0 < y1")
	}
	if g.oneFloor {
		options.Floor = &g.floor
	}
	return film.New(engine, options)
}

func (g *gifFlags) save(f *film.Film, stderr io.Writer) error {
	var data bytes.Buffer
	if err := f.Encode(&data); err != nil {
		return err
	}
	if err := os.WriteFile(g.file, data.Bytes(), 0o666); err != nil {
		return err
	}
	fmt.Fprintf(stderr, "Wrote %s (%d KB), with --view %d,%d,%d,%d.\n", source.Printable(g.file), (data.Len()+999)/1000,
		f.View.Min.X, f.View.Min.Y, f.View.Max.X, f.View.Max.Y)
	for _, line := range f.Unwritten() {
		fmt.Fprintf(stderr, "In its legend, %s.\n", source.Printable(line))
	}
	return nil
}
