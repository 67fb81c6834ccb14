package ikbd

// Fields of the clock.
const (
	year = iota
	month
	day
	hour
	minute
	second
)

// clock is the time of day. It stands still while the month is 0, as it is at
// power-on.
type clock struct {
	fields      [6]int
	secondStart int64
}

// set takes six bytes in BCD; one that is not BCD leaves its field alone.
func (c *clock) set(now int64, bcd []byte) {
	c.run(now)
	for i, b := range bcd {
		if b>>4 <= 9 && b&15 <= 9 {
			c.fields[i] = int(b>>4*10 + b&15)
		}
	}
	c.secondStart = now
}

func (c *clock) read(now int64) (bcd [6]byte) {
	c.run(now)
	for i, v := range c.fields {
		bcd[i] = byte(v/10<<4 | v%10)
	}
	return bcd
}

func (c *clock) run(now int64) {
	for ; c.fields[month] != 0 && now-c.secondStart >= secondCycles; c.secondStart += secondCycles {
		first := [6]int{month: 1, day: 1}
		last := [6]int{99, 12, c.daysInMonth(), 23, 59, 59}
		for i := second; i >= year; i-- {
			if c.fields[i] < last[i] {
				c.fields[i]++
				break
			}
			c.fields[i] = first[i]
		}
	}
}

func (c *clock) daysInMonth() int {
	switch c.fields[month] {
	case 4, 6, 9, 11:
		return 30
	case 2:
		if c.fields[year]%4 == 0 {
			return 29
		}
		return 28
	}
	return 31
}
