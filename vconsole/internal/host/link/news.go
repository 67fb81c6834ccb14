package link

import "time"

// Strangers can cause news, so its flow is bounded.
const (
	newsEvery   = time.Second
	maxNews     = 4
	remindEvery = 5 * time.Second
)

// A complaint says why a call came to nothing. Its text holds nothing that the other end chose.
type complaint string

const (
	callerIsMute  complaint = "A caller did not greet us. If it is a console, it needs a newer vconsole"
	hostIsMute    complaint = "The other end did not greet us. Check the address; if it is a console, it needs a newer vconsole"
	otherVersion  complaint = "The other console has another version of the link. Run the same release on both"
	hostIsBusy    complaint = "Turned away: that console already has a partner"
	hostKeepsSeat complaint = "Turned away: the seat is kept for a lost partner. Right Alt and R on that console frees it"
	seatIsKept    complaint = "A new caller waits, but the seat is kept for your lost partner. Right Alt and R resets and frees it"
)

// newsQueue holds lines for the user.
type newsQueue struct {
	lines      []string
	nextLine   time.Time
	complained map[complaint]time.Time
}

// tell adds a line. If too many wait, the oldest goes, since the newest is what still holds.
func (q *newsQueue) tell(line string) {
	q.lines = append(q.lines[max(len(q.lines)-maxNews+1, 0):], line)
}

// complain adds a line, unless it was said a short while ago.
func (q *newsQueue) complain(c complaint) {
	if time.Since(q.complained[c]) < remindEvery {
		return
	}
	if q.complained == nil {
		q.complained = map[complaint]time.Time{}
	}
	q.complained[c] = time.Now()
	q.tell(string(c))
}

// take returns the next line, once there has been time to read the one before.
func (q *newsQueue) take() (lines []string) {
	if len(q.lines) == 0 || time.Now().Before(q.nextLine) {
		return nil
	}
	lines, q.lines = q.lines[:1:1], q.lines[1:]
	q.nextLine = time.Now().Add(newsEvery)
	return lines
}
