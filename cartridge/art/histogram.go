package art

import "image"

// A cluster is some pixels of nearly one colour.
type cluster struct {
	count int64
	sum   [3]int64
	mean  rgb // It is set once all the pixels are in.
}

func (c *cluster) add(other *cluster) {
	c.count += other.count
	c.sum[0] += other.sum[0]
	c.sum[1] += other.sum[1]
	c.sum[2] += other.sum[2]
}

// A histogram gathers pixels by the top bits of each gun.
type histogram struct {
	bits     int
	places   []uint16 // Each cell has its cluster's index plus 1, or 0 for none.
	clusters []cluster
}

func newHistogram(bits int) *histogram {
	return &histogram{bits: bits, places: make([]uint16, 1<<(3*bits))}
}

func (h *histogram) clusterAt(red, green, blue int) *cluster {
	bits := h.bits & 7
	drop := (8 - bits) & 7
	place := &h.places[(red>>drop<<bits|green>>drop)<<bits|blue>>drop]
	if *place == 0 {
		h.clusters = append(h.clusters, cluster{})
		*place = uint16(len(h.clusters))
	}
	return &h.clusters[*place-1]
}

// addImage adds the pixels that show, each so many times.
func (h *histogram) addImage(img image.Image, weight int64) {
	eachRow(img, func(_ int, row []byte) {
		for ; len(row) >= 4; row = row[4:] {
			if row[3] >= halfOpaque {
				c := h.clusterAt(int(row[0]), int(row[1]), int(row[2]))
				c.count += weight
				c.sum[0] += weight * int64(row[0])
				c.sum[1] += weight * int64(row[1])
				c.sum[2] += weight * int64(row[2])
			}
		}
	})
}

// finish returns the clusters, with their means.
func (h *histogram) finish() []cluster {
	for i := range h.clusters {
		c := &h.clusters[i]
		for gun, sum := range c.sum {
			c.mean[gun] = int32((sum + c.count/2) / c.count)
		}
	}
	return h.clusters
}

// merged returns fewer and larger clusters, told apart by so many bits a gun.
func merged(clusters []cluster, bits int) []cluster {
	h := newHistogram(bits)
	for i := range clusters {
		c := &clusters[i]
		h.clusterAt(int(c.mean[0]), int(c.mean[1]), int(c.mean[2])).add(c)
	}
	return h.finish()
}
