package main

var emberAndBrookLevels = []struct{ ember, brook []move }{
	{ // First Steps
		ember: []move{
			walk(60), walk(102), jump(132), jump(129), walk(150), jump(165), jump(165), jump(165),
			walk(130), walk(110), call,
			listen, walk(20),
		},
		brook: []move{
			wait(20), walk(50), jump(82), walk(120), walk(150), jump(165), jump(165), jump(165),
			walk(140),
			listen, walk(60), walk(70), call, wait(90), walk(40),
		},
	},
	{ // The Ferry
		ember: []move{
			walk(45), call,
			listen, wait(45), jump(80), wait(60), call,
			listen, walk(150), call,
			listen, walk(160), wait(110), walk(175), call, ride(5), walk(133), jump(100),
			walk(70), walk(20),
		},
		brook: []move{
			walk(120),
			listen, pull, call,
			listen, walk(175), call,
			listen, ride(5), walk(150), call, walk(136),
			listen, walk(150), wait(110), walk(92), jump(58), walk(40),
		},
	},
	{ // Heavy Lifting
		ember: []move{
			walk(15), call, ride(8), walk(56), call,
			listen, walk(72), jump(110), walk(153), walk(140), jump(140), call, walk(150),
			jump(160), jump(170), jump(180), jump(170), walk(119), jump(90), walk(80), walk(20),
		},
		brook: []move{
			listen, walk(30), wait(70), walk(25),
			listen, wait(40), walk(80), jump(80), walk(113), call,
			listen, walk(122), jump(152), jump(160), jump(170), jump(180), jump(170), walk(170),
			wait(60), walk(127), jump(100), walk(40),
		},
	},
	{ // Frost and Cinder
		ember: []move{
			walk(49), call,
			listen, walk(140), walk(170), jump(170), walk(200),
			listen, walk(280), walk(305), jump(335), walk(340), pull, call, walk(350),
		},
		brook: []move{
			listen, walk(90), call, jump(90), jump(90), jump(90), walk(140), walk(150),
			jump(150), walk(230), call,
			listen, walk(315), jump(345), walk(375), wait(50), walk(370),
		},
	},
	{ // The Old Well
		ember: []move{
			walk(50), walk(82), jump(120), jump(130), walk(175), call, ride(16), walk(150),
			listen, walk(135),
			listen, walk(150),
			listen, walk(110),
			listen, walk(40),
			listen, walk(30), wait(100), call, ride(11), jump(10), walk(43), call,
			jump(63), walk(82), walk(100), jump(100), walk(112), jump(142), walk(175), call,
			ride(6), walk(133), jump(105), walk(103), jump(75), walk(20),
		},
		brook: []move{
			wait(20), walk(32), jump(72), jump(70),
			listen, walk(150), wait(150), call, walk(140), wait(110), walk(175), call,
			ride(16), call, walk(60), jump(60), walk(29), wait(90), call, ride(11),
			walk(50), call, walk(40),
			listen, walk(53),
			listen, walk(82), jump(112), walk(130),
			listen, walk(150), pull, walk(160), jump(175), ride(6), walk(133), jump(105),
			walk(103), jump(75), walk(40),
		},
	},
	{ // Hearth and Spring
		ember: []move{
			walk(50), walk(90),
			listen, walk(120), call,
			listen, walk(160), walk(185), call,
			listen, wait(25), jump(210), wait(90), call,
			listen, walk(290), jump(315), walk(350),
			listen, walk(360), wait(110), walk(375), call, ride(7), walk(332), jump(299),
			listen, walk(260), walk(230), jump(230), walk(207), call, jump(200), jump(180),
			walk(170),
			listen, walk(173), walk(170), shuttleAt(140), shuttleAt(155), walk(152), shuttleAt(139), jump(120), shuttleAt(65), jump(40),
			walk(20), call,
		},
		brook: []move{
			walk(45), call,
			listen, wait(35), jump(75), wait(70), walk(110), call, walk(260),
			listen, pull, call,
			listen, walk(290), jump(315), walk(375), call, ride(7), walk(350), call,
			walk(335),
			listen, walk(350), wait(110), walk(320), jump(320), walk(257), call,
			listen, walk(252), jump(217), jump(200), jump(180), walk(170), call,
			listen, walk(173), walk(170), shuttleAt(140), shuttleAt(155), walk(157), shuttleAt(65), jump(40),
		},
	},
}
