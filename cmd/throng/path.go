package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/source"
)

func pathCommand() *cobra.Command {
	var options mapfile.Options
	var scenarios string
	var layers, levels []string
	var floor int
	var walker walkerFlags
	command := &cobra.Command{
		Use:     "path MAP (X1 Y1 X2 Y2 | --scen FILE)",
		Short:   "Draw the shortest path between two tiles of a map",
		Long:    "Draw the shortest path between two tiles of a Moving AI, ASCII, Tiled or LDtk map. Tile 0 0 is the top left.",
		Example: "  throng path arena.map 1 11 20 30\n  throng path arena.map --scen arena.map.scen",
		Args: func(_ *cobra.Command, args []string) error {
			if scenarios == "" && len(args) != 5 || scenarios != "" && len(args) != 1 {
				return errors.New("path takes MAP X1 Y1 X2 Y2, or MAP --scen FILE")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			options.Layer, options.Level = strings.Join(layers, "\n"), strings.Join(levels, "\n")
			passages, err := walker.load(&options)
			if err != nil {
				return err
			}
			level, err := mapfile.LoadLevel(args[0], options)
			if err != nil && walker.config == "" && strings.Contains(err.Error(), "is not a tile") {
				return fmt.Errorf("%w; for the symbols of terrains, give --config", err)
			} else if err != nil {
				return err
			}
			for _, warning := range level.Warnings {
				fmt.Fprintln(command.ErrOrStderr(), "warning:", source.Printable(warning))
			}
			if floor < 0 || floor >= level.Grid.Floors() {
				return fmt.Errorf("there is no floor %d: the map has %s, counted from 0", floor, plural(level.Grid.Floors(), "floor"))
			}
			tiles := costed(level.Grid.Floor(floor), passages)
			out := bufio.NewWriter(command.OutOrStdout())
			if scenarios != "" {
				return errors.Join(printLengths(command.Context(), out, tiles, scenarios), out.Flush())
			}
			return errors.Join(printPath(out, tiles, args[1:]), out.Flush())
		},
	}
	f := command.Flags()
	f.StringVar(&scenarios, "scen", "", "print the length of the path for each row of a Moving AI scenario `FILE`")
	f.StringArrayVar(&layers, "layer", nil, "the `NAMES` of the layers that hold the walls, or patterns such as '*_blocking'")
	f.StringVar(&options.Property, "property", "", "the `NAME` of the property that makes a tile a wall")
	f.StringVar(&options.CostLayer, "cost-layer", "", "the `NAME` of the layer that holds the costs")
	f.StringVar(&options.CostProperty, "cost-property", "", "the `NAME` of the property that holds a tile's cost")
	f.StringVar(&options.World, "world", "", "the `NAME` of the world to read, in an LDtk project that has several")
	f.StringArrayVar(&levels, "level", nil, "the `NAMES` of the LDtk levels to read (default: all)")
	f.IntVar(&floor, "floor", 0, "the floor of an LDtk world, where its lowest depth is 0")
	walker.addTo(command)
	return command
}

func printPath(w io.Writer, tiles costedMap, coordinates []string) error {
	from, err := parseTile(tiles, "start", coordinates[0], coordinates[1])
	if err != nil {
		return err
	}
	to, err := parseTile(tiles, "goal", coordinates[2], coordinates[3])
	if err != nil {
		return err
	}
	path, length, ok := tiles.Path(nil, from, to)
	if !ok {
		return errors.New("there is no path: walls cut the start off from the goal")
	}
	drawPath(w, tiles.Grid, path)
	_, err = fmt.Fprintf(w, "Length %.4f, in %s.\n", length, plural(len(path)-1, "step"))
	return err
}

// parseTile reads a tile, or a place within one.
func parseTile(tiles costedMap, what, x, y string) (grid.Point, error) {
	px, errX := strconv.ParseFloat(x, 32)
	py, errY := strconv.ParseFloat(y, 32)
	switch p := (grid.Point{X: float32(px), Y: float32(py)}); {
	case errX != nil || errY != nil || math.IsNaN(px+py):
		return p, fmt.Errorf("the %s must be two numbers, not %q and %q", what, x, y)
	case !onMap(tiles.Grid, p):
		return p, fmt.Errorf("the %s, %s %s, %s", what, x, y, offMap(tiles.Grid))
	case !tiles.Free(p) && tiles.bare.Free(p):
		return p, fmt.Errorf("the %s, %s %s, is on %s, which is shut to the walker", what, x, y, source.Quote(tiles.bare.Terrain(int(p.X), int(p.Y))))
	case !tiles.Free(p):
		return p, fmt.Errorf("the %s, %s %s, is in a wall", what, x, y)
	default:
		return p, nil
	}
}

func onMap(tiles *grid.Grid, p grid.Point) bool {
	width, height := tiles.Size()
	return p.X >= 0 && p.Y >= 0 && p.X < float32(width) && p.Y < float32(height)
}

func offMap(tiles *grid.Grid) string {
	width, height := tiles.Size()
	return fmt.Sprintf("is off the map, which is %d x %d", width, height)
}

func printLengths(ctx context.Context, w io.Writer, tiles costedMap, file string) error {
	rows, err := mapfile.LoadScenariosFor(file, tiles.Grid)
	if err != nil {
		return err
	}
	var path []grid.Point
	for _, row := range rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		found, length, ok := tiles.Path(path[:0], row.Start, row.Goal)
		path = found
		if ok {
			fmt.Fprintf(w, "%.8f\n", length)
		} else {
			fmt.Fprintln(w, "inf")
		}
	}
	return nil
}
