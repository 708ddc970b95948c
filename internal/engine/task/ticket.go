package task

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// A ticket column holds the ticket's number, and above it the host's answer.
const (
	answerOK      = 1 << 31
	answerFailed  = 1 << 30
	highestTicket = answerFailed - 1
)

// ticket is a node's wait for the host.
type ticket struct {
	column program.WordID
	event  state.Event
}

func (b *Builder) ticket(event state.Event) *ticket {
	b.Needs.Words = append(b.Needs.Words, program.LastTicket)
	return &ticket{b.listed("ticket", &b.Tickets), event}
}

// issue reports the event with a new ticket for each row.
func (t *ticket) issue(c *eval.Context, sel batch.Mask, target state.Ref) {
	event, last, tickets := t.event, c.Words(program.LastTicket), c.Words(t.column)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		last[i] = last[i]%highestTicket + 1
		tickets[i] = last[i]
		event.Ticket, event.Target, event.At = last[i], target.Actor(i), target.At(i)
		c.Out.Events.Add(c.ID(i), event)
	}
}

func (t *ticket) answers(c *eval.Context, sel batch.Mask) (ok, failed batch.Mask) {
	tickets := c.Words(t.column)
	return batch.AnyBits(sel, tickets, answerOK), batch.AnyBits(sel, tickets, answerFailed)
}

func (t *ticket) close(c *eval.Context, sel batch.Mask) { batch.FillWords(sel, c.Words(t.column), 0) }

// cancel closes the tickets, and tells the host of those that it has not answered.
func (t *ticket) cancel(c *eval.Context, sel batch.Mask) {
	tickets := c.Words(t.column)
	var list batch.List
	for _, i := range batch.AtMost(sel, tickets, highestTicket).Rows(&list) {
		c.Out.Events.Add(c.ID(i), state.Event{Kind: state.Canceled, Label: t.event.Label, Ticket: tickets[i]})
	}
	t.close(c, sel)
}

// Answer gives the host's answer to a ticket, and reports whether a node was waiting for it.
func Answer(r state.Row, number uint32, ok bool) bool {
	if number == 0 || number > highestTicket {
		return false
	}
	answer := uint32(answerFailed)
	if ok {
		answer = answerOK
	}
	for _, column := range r.Table.W.Program.Tickets {
		if r.Word(column) == number {
			r.SetWord(column, number|answer)
			return true
		}
	}
	return false
}
