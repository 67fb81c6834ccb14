package toolchain

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// renewSignature brings the ad-hoc signature that Go's linker gives a macOS program for arm64
// into line with bytes that have changed since. The system kills a program whose signature is stale.
//
// Such a signature has no key. It is one code directory, with a SHA-256 for each page of the
// file. The layout is that of Apple's loader.h and cs_blobs.h.
func renewSignature(program []byte) {
	const (
		firstBlobAt = 16 // This counts from the signature, and the others from the directory.
		hashesAt    = 16
		codeLimitAt = 32
		pageBitsAt  = 39
	)
	signature := signatureOf(program)
	if signature == nil {
		return
	}
	word := binary.BigEndian.Uint32
	directory := signature[word(signature[firstBlobAt:]):]
	hashes := directory[word(directory[hashesAt:]):]
	for page := range slices.Chunk(program[:word(directory[codeLimitAt:])], 1<<directory[pageBitsAt]) {
		sum := sha256.Sum256(page)
		hashes = hashes[copy(hashes, sum[:]):]
	}
}

// signatureOf returns a 64-bit Mach-O file from its signature on, or nil if it has none.
func signatureOf(program []byte) []byte {
	const (
		commandCountAt   = 16
		headerSize       = 32
		signatureCommand = 0x1D
	)
	word := binary.LittleEndian.Uint32
	command := program[headerSize:] // Each starts with its kind and its size.
	for range word(program[commandCountAt:]) {
		if word(command) == signatureCommand {
			return program[word(command[8:]):]
		}
		command = command[word(command[4:]):]
	}
	return nil
}
