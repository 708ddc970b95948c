package defs

import "github.com/throng/throng/internal/config/kinds"

// Link is a kind of way between two places that is no walk: stairs, a ladder, a ledge, a jump or a portal.
type Link struct {
	Name        string
	ID          int `cfg:"also=linkId"`
	Description string
	// Duration is the least time that a crossing takes.
	Duration float32 `cfg:"min=0"`
	// Cost is what a crossing adds to a path, in tiles of plain ground. Default: as far as the agent walks in the duration.
	Cost *float32 `cfg:"min=0,max=65536"`
	// OneWay lets it be crossed only from its first end to its second.
	OneWay bool
	// RequiredTags says who may use it.
	RequiredTags TagQuery
	// Slots is how many may be on one such link at once. The rest queue. Default: any number.
	Slots int `cfg:"min=0,max=65535"`
	// Task runs during a crossing, which lasts until it has succeeded. If it fails, so does the move. It cannot move the agent.
	Task Task `cfg:"optional"`
}

// SceneLink joins two places of a scene.
type SceneLink struct {
	Link string `cfg:"need,ref=link"`
	From *Point `cfg:"need"`
	To   *Point `cfg:"need"`
	// Shut keeps everybody off it until it is opened.
	Shut bool
}

// AddLink joins two places, unless either is in a wall or off the map, or a link of that kind joins their tiles already.
type AddLink struct {
	Link string `cfg:"need,ref=link"`
	// From is the first end. Default: at the target.
	From Target
	To   Target `cfg:"need"`
}

// LinksAt picks the links that have an end on a tile.
type LinksAt struct {
	// At is any place on the tile. Default: at the target.
	At Target
	// Link picks only those of one kind.
	Link string `cfg:"ref=link"`
	// To picks only those that lead to the tile of this place.
	To Target `cfg:"optional"`
}

// RemoveLink takes links away. Whoever is on one stays at the end that he went on at.
type RemoveLink struct{ LinksAt }

// ShutLink keeps everybody off some links, but lets those who are on one finish.
type ShutLink struct{ LinksAt }

// OpenLink undoes ShutLink.
type OpenLink struct{ LinksAt }

func linkEffectKinds() []*kinds.Kind {
	return []*kinds.Kind{kinds.Node[AddLink](), kinds.Node[RemoveLink](), kinds.Node[ShutLink](), kinds.Node[OpenLink]()}
}

func (AddLink) effect()    {}
func (RemoveLink) effect() {}
func (ShutLink) effect()   {}
func (OpenLink) effect()   {}
