package demo

const (
	turn     = 1024 // steps in a full circle
	unitBits = 12
	unit     = 1 << unitBits // the table's 1
)

// sines is never written after it is made.
var sines = sineTable()

// sineTable uses Bhaskara's formula, which needs only integers and is within 0.2%.
func sineTable() (table [turn]int16) {
	const half = turn / 2
	for i := range half {
		p := i * (half - i)
		table[i] = int16(4 * unit * p / (5*half*half/4 - p))
		table[half+i] = -table[i]
	}
	return table
}

// sin returns radius times the sine of an angle, rounded.
func sin(angle, radius int) int { return (int(sines[angle&(turn-1)])*radius + unit/2) >> unitBits }

func cos(angle, radius int) int { return sin(angle+turn/4, radius) }
