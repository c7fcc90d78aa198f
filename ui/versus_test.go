package ui

var versusScenes = []scene{
	{"lineup", nil, "m", 0},
	{"lineup-error", nil, "m lisa space smith enter", 0},
	{"versus-programs", nil, "m up random enter enter space", 0},
	{"versus-secret", nil, "m Bo enter", 0},
	{"versus-handover", nil, "m Bo enter r", 0},
	{"versus-program", nil, "m right right enter r space", 0},
	{"versus-second-round", nil, "m right right enter r space enter", 0},
	{"versus-over", nil, "m Bo enter r enter s space enter p enter r space", 0},
}
