package view

// RoundGuide is how to play Rock-Paper-Scissors, for each view that is part of it.
const RoundGuide = "Pick a player, bid some of their points and throw a hand. " +
	"Rock beats scissors, scissors beats paper, paper beats rock. " +
	"A win adds the bid, a loss takes it, and a tie changes nothing.\n" +
	"The computer seals its move before you choose. " +
	"After the round, the command on the screen prints the same seal, which proves it."

// VersusGuide is how to play a match.
const VersusGuide = "Each seat takes a player, a guest or a computer opponent, and no points change hands. " +
	"In a best of 3, 5 or 7, ties are played again.\n" +
	"Two people share the keyboard: the first presses a letter, which is not shown, and hands over."
