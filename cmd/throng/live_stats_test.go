package main

import (
	"context"
	"strings"
	"testing"

	"github.com/throng/throng/cmd/internal/console"
)

func TestWatchGivesTheLivingChangedStats(t *testing.T) {
	const dog = `
stat_definition: [{name: Anger}]
ai_archetype: [{name: Dog, stats: {Anger: 1}, behaviors: [Bite]}]
ai_behavior: [{name: Bite, preConditions: [self.Anger > 5], cooldown: 9, task: {Speak: Grr}}]
scene: {actors: [{archetype: Dog}, {archetype: Dog, stats: {Anger: 2}}]}`
	inFolder(t, map[string]string{"dog.yaml": dog})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out screen
	status := make(chan int, 1)
	go func() { status <- console.Run(ctx, rootCommand(), []string{"run", "dog.yaml", "--watch"}, &out, &out) }()
	out.await(t, "Watching dog.yaml")
	writeFile(t, "dog.yaml", strings.Replace(dog, "Anger: 1", "Anger: 9", 1))
	out.await(t, "Anger of Dog has changed from 1 to 9.", "now have the new: 1.", "Grr")
	interrupt()
	<-status
}
