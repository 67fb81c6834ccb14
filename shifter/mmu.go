package shifter

const (
	fewBytes        = 16                        // So many bytes are copied in one move.
	shortStepCycles = fewBytes / 2 * wordCycles // No more than fewBytes are fetched in this time.
)

// lineBytes has room for fewBytes at any offset that a byte can hold, so it needs no bounds check.
type lineBytes [256 + fewBytes]byte

// The mmu copies the screen from RAM to a frame as the beam moves. It cannot wait for the
// end of a line, because a cartridge may write to RAM at any time without telling it.
type mmu struct {
	ram         []byte
	lineAddress uint32
	fetched     uint8 // This many bytes of the line have been copied.

	source, target *lineBytes // Only fetchFew uses these.
}

// counter returns the address of the next fetch.
func (m *mmu) counter() uint32 { return (m.lineAddress + uint32(m.fetched)) & addressMask }

// from returns RAM from an address to its end.
func (m *mmu) from(address uint32) []byte { return m.ram[int(address)&(len(m.ram)-1):] }

func (m *mmu) endLine() { m.lineAddress, m.fetched = m.counter(), 0 }

// fetch reads the line on into target, up to size bytes.
func (m *mmu) fetch(target []byte, size uint8) {
	for m.fetched < size {
		m.fetched += uint8(copy(target[m.fetched:size], m.from(m.counter())))
	}
}

// prepareFew allows fetchFew on this line. It reports false near the end of RAM, where addresses wrap.
func (m *mmu) prepareFew(target []byte) bool {
	source := m.from(m.lineAddress)
	if len(source) < len(lineBytes{}) {
		return false
	}
	m.source, m.target = (*lineBytes)(source), (*lineBytes)(target)
	return true
}

// fetchFew is a faster fetch for up to fewBytes more. It always copies that many, and the
// next fetch overwrites those that were not due yet.
func (m *mmu) fetchFew(size uint8) {
	*(*[fewBytes]byte)(m.target[m.fetched:]) = [fewBytes]byte(m.source[m.fetched:])
	m.fetched = size
}
