package cartridge

// Memory and time.
const (
	RAMSize       = 1 << 20
	ScreenSize    = 32000     // bytes, in every resolution
	DefaultScreen = 0xF8000   // the video base at power-on
	ClockHz       = 8_021_247 // CPU cycles a second
	TimerHz       = 2_457_600 // the MFP's timer clock
)

// The shifter's registers. All are bytes but the palette.
const (
	VideoBaseHigh    = 0xFF8201 // bits 21-16 of the next frame's screen address
	VideoBaseMid     = 0xFF8203 // bits 15-8; bits 7-0 are always 0
	VideoCounterHigh = 0xFF8205 // read only: the address being fetched
	VideoCounterMid  = 0xFF8207
	VideoCounterLow  = 0xFF8209
	SyncMode         = 0xFF820A // Sync50Hz or Sync60Hz
	Palette          = 0xFF8240 // 16 words, each 0x0RGB with levels 0-7; see also UseSTEColours
	Resolution       = 0xFF8260 // ResLow, ResMedium or ResHigh
)

// Values of SyncMode and Resolution. Their other bits read as 1.
const (
	Sync60Hz = 0
	Sync50Hz = 2

	ResLow    = 0 // 320x200 in 16 colours
	ResMedium = 1 // 640x200 in 4
	ResHigh   = 2 // 640x400 in black and white
)

// The sound chip's two ports.
const (
	YMSelect = 0xFF8800 // write a register's number; read its value
	YMData   = 0xFF8802 // write the selected register
)

// The sound chip's registers, as numbers for YMSelect.
const (
	YMToneFine       = 0  // channel A's period, low 8 bits; add 2 for B, 4 for C
	YMToneCoarse     = 1  // its high 4 bits
	YMNoise          = 6  // noise period, 5 bits
	YMMixer          = 7  // a set bit is off: 0-2 tone A-C, 3-5 noise A-C
	YMVolume         = 8  // channel A, 0-15 or YMUseEnvelope; add 1 for B, 2 for C
	YMEnvelopeFine   = 11 // envelope period, low 8 bits
	YMEnvelopeCoarse = 12 // its high 8 bits
	YMEnvelopeShape  = 13 // any write restarts the envelope

	YMUseEnvelope = 0x10 // in a volume register
)

// The MFP's registers, all bytes.
const (
	GPIP  = 0xFFFA01 // pin levels
	AER   = 0xFFFA03 // active edge: a set bit is rising
	DDR   = 0xFFFA05 // a set bit is an output
	IERA  = 0xFFFA07 // interrupt enable
	IERB  = 0xFFFA09
	IPRA  = 0xFFFA0B // pending: write 0 to clear a bit
	IPRB  = 0xFFFA0D
	ISRA  = 0xFFFA0F // in service: write 0 to clear a bit
	ISRB  = 0xFFFA11
	IMRA  = 0xFFFA13 // mask: a set bit may interrupt
	IMRB  = 0xFFFA15
	VR    = 0xFFFA17 // vector base, and VRSoftwareEnd
	TACR  = 0xFFFA19 // Timer A's mode
	TBCR  = 0xFFFA1B // Timer B's mode
	TCDCR = 0xFFFA1D // Timer C's mode in bits 6-4, Timer D's in bits 2-0
	TADR  = 0xFFFA1F // timer data: write the reload value, read the counter
	TBDR  = 0xFFFA21
	TCDR  = 0xFFFA23
	TDDR  = 0xFFFA25
)

// Bits of the MFP's registers.
const (
	IntTimerA = 1 << 5 // in IERA, IPRA, ISRA and IMRA
	IntTimerB = 1 << 0

	IntACIA   = 1 << 6 // in IERB, IPRB, ISRB and IMRB
	IntTimerC = 1 << 5
	IntTimerD = 1 << 4

	GPIPColour    = 1 << 7 // clear with the mono monitor
	GPIPACIAIdle  = 1 << 4 // clear while either ACIA wants service
	GPIPNoCable   = 1 << 2 // clear while a link cable is plugged into the MIDI port
	GPIPNoPartner = 1 << 1 // clear while another console is at its far end

	AERLineStart  = 1 << 3 // Timer B counts the starts of lines, not their ends
	VRSoftwareEnd = 1 << 3 // handlers must clear their own in-service bit
)

// Timer modes. A timer's period is its divider times its data, in ticks of
// TimerHz; data 0 means 256.
const (
	TimerStop = iota
	TimerDiv4
	TimerDiv10
	TimerDiv16
	TimerDiv50
	TimerDiv64
	TimerDiv100
	TimerDiv200
	TimerEvents // A and B only; Timer B then counts displayed lines
)

// The two ACIAs' registers, all bytes.
const (
	KeyboardControl = 0xFFFC00 // write control, read status
	KeyboardData    = 0xFFFC02
	MIDIControl     = 0xFFFC04
	MIDIData        = 0xFFFC06
)

// An ACIA's status bits and control values.
const (
	ACIAReceived = 1 << 0 // status: a byte is waiting
	ACIACanSend  = 1 << 1 // status: there is room for a byte
	ACIAOverrun  = 1 << 5 // status: a byte was lost
	ACIARequest  = 1 << 7 // status: this ACIA is interrupting

	ACIAReset         = 0x03 // control: master reset
	ACIAKeyboardSetup = 0x96 // control: 7,812 baud, 8N1, interrupt on receipt
	ACIAMIDISetup     = 0x95 // control: 31,250 baud, likewise
	ACIASendInterrupt = 0x20 // add to a setup: interrupt also when there is room
)
