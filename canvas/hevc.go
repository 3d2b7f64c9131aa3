package canvas

import "bytes"

// streamCoding reads the coding that an HEVC stream declares for itself, which
// holds unless its container gives another. A grid, which has no stream of its
// own, gets the zero coding.
func streamCoding(hvcC []byte) ycbcrCoding {
	const fixedBytes, sequenceParameters = 22, 33
	coding, _ := guarded(func() (ycbcrCoding, error) {
		c := cursor(hvcC[fixedBytes:])
		for range c.next(1) {
			kind := c.next(1) & 0x3f
			for range c.next(2) {
				size := c.next(2)
				if kind == sequenceParameters {
					b := bitReader{data: bytes.ReplaceAll(c[2:size], []byte{0, 0, 3}, []byte{0, 0})}
					b.skipToUsability()
					return b.coding(), nil
				}
				c = c[size:]
			}
		}
		return ycbcrCoding{}, nil
	})
	return coding
}

// A bitReader reads a sequence parameter set (ITU-T H.265, 7.3.2.2). Its fields
// have no fixed places, so all that come before the coding must be stepped over.
type bitReader struct {
	data []byte
	at   int
}

func (b *bitReader) bits(n int) (v int) {
	for range n {
		v = v<<1 | int(b.data[b.at/8]>>(7-b.at%8)&1)
		b.at++
	}
	return v
}

func (b *bitReader) flag() bool { return b.bits(1) == 1 }

// number reads an Exp-Golomb code.
func (b *bitReader) number() int {
	zeros := 0
	for !b.flag() {
		zeros++
	}
	return 1<<zeros - 1 + b.bits(zeros)
}

// skip steps over some bits and then some numbers.
func (b *bitReader) skip(bits, numbers int) {
	b.bits(bits)
	for range numbers {
		b.number()
	}
}

// optional skips fields that a flag announces.
func (b *bitReader) optional(bits, numbers int) (present bool) {
	if present = b.flag(); present {
		b.skip(bits, numbers)
	}
	return present
}

func (b *bitReader) skipToUsability() {
	layers := b.bits(8) >> 1 & 7
	b.skipProfiles(layers)
	b.number()
	if b.number() == 3 { // 4:4:4
		b.flag()
	}
	b.skip(0, 2)     // size
	b.optional(0, 4) // conformance window
	b.skip(0, 2)     // bit depths
	orderBits := b.number() + 4
	b.optional(0, 3*layers) // picture ordering
	b.skip(0, 3+6)          // and block sizes
	if b.flag() && b.optional(0, 0) {
		b.skipScalingLists()
	}
	b.bits(2)
	if b.optional(8, 2) { // PCM
		b.flag()
	}
	b.skipReferenceSets()
	if b.flag() { // long-term references
		b.bits(b.number() * (orderBits + 1))
	}
	b.bits(2)
}

func (b *bitReader) skipProfiles(layers int) {
	const profileBits, levelBits = 88, 8
	b.bits(profileBits + levelBits)
	if layers == 0 {
		return
	}
	present := b.bits(16)
	for i := range layers {
		b.bits(present>>(15-2*i)&1*profileBits + present>>(14-2*i)&1*levelBits)
	}
}

func (b *bitReader) skipScalingLists() {
	for _, lists := range []struct{ count, numbers int }{{6, 16}, {6, 64}, {6, 65}, {2, 65}} {
		for range lists.count {
			if !b.optional(0, lists.numbers) {
				b.number()
			}
		}
	}
}

func (b *bitReader) skipReferenceSets() {
	pictures := 0
	for i := range b.number() {
		if i > 0 && b.optional(1, 1) { // predicted from the set before
			candidates := pictures + 1
			pictures = 0
			for range candidates {
				if used := b.flag(); used || b.flag() {
					pictures++
				}
			}
			continue
		}
		pictures = b.number()
		pictures += b.number()
		for range pictures {
			b.number()
			b.flag()
		}
	}
}

// coding reads the video usability information (E.2.1).
func (b *bitReader) coding() ycbcrCoding {
	const explicitAspectRatio = 255
	coding := ycbcrCoding{limited: true}
	if !b.flag() {
		return coding
	}
	if b.flag() && b.bits(8) == explicitAspectRatio {
		b.bits(32)
	}
	b.optional(1, 0) // overscan
	if b.optional(3, 0) {
		coding.limited = !b.flag()
		if b.optional(16, 0) {
			coding.matrix = b.bits(8)
		}
	}
	return coding
}
