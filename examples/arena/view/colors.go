package view

import "image/color"

var (
	ink      = rgb(0x0d0f17)
	white    = rgb(0xffffff)
	grey     = rgb(0x9aa3bd)
	floors   = [2]color.NRGBA{rgb(0x1b1f2e), rgb(0x1e2233)}
	wall     = rgb(0x39405c)
	wallFace = rgb(0x282d43)
	wood     = rgb(0xc08a4a)
	cyan     = rgb(0x5df2ff)
	pink     = rgb(0xff6fae)
	yellow   = rgb(0xffd84a)
	green    = rgb(0x7ee06a)

	// grounds has the color of each terrain, and of the marks on it.
	grounds = map[string][2]color.NRGBA{
		"Water": {rgb(0x1c4a78), rgb(0x3274ad)},
		"Mud":   {rgb(0x3d2f26), rgb(0x54412f)},
		"Reeds": {rgb(0x1c3628), rgb(0x37704a)},
	}
	colors = map[string]color.NRGBA{
		"Hero": cyan, "Bolt": cyan, "Heart": pink,
		"Grunt": rgb(0xd9484f), "Stalker": rgb(0xb478ff), "Archer": green, "Arrow": green, "Brute": rgb(0xff8c32),
	}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func faint(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(255 * min(max(opacity, 0), 1))
	return c
}
