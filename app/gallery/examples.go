package gallery

import "trompe/engine/illusion/template"

// Examples lists the gallery in the order shown.
var Examples = []Example{
	{
		Title: "Citrus",
		Blurb: "The flesh of the large slice on the right is the same in both panels.",
		build: inPhoto("citrus-fruits.jpg", oval(1056, 447, 160, 162)),
	},
	{
		Title: "Cat's eyes",
		Blurb: "Both cats have the same eyes.",
		build: inPhoto("chelsea.png", oval(169, 116, 32, 29), oval(318, 137, 20, 24)),
	},
	{
		Title: "Espresso",
		Blurb: "Neither coffee is stronger than the other.",
		build: inPhoto("coffee.png", oval(287, 144, 80, 46)),
	},
	{
		Title: "Aster",
		Blurb: "The heart of the flower does not change.",
		build: inPhoto("european-honey-bee.jpg", polygon([][2]float64{
			{590, 655}, {730, 590}, {835, 485}, {1000, 480}, {1080, 630},
			{1045, 780}, {875, 875}, {705, 835}, {615, 755},
		}...)),
	},
	{Title: "Contrast, explained", Blurb: "Both squares are the same gray. The curves say why they differ.", build: of(template.Kind)},
	{Title: "White's, explained", Blurb: "All the gray bars are the same.", build: of(template.Kind, "figure=white")},
	{Title: "Hermann, explained", Blurb: "Gray spots appear at the crossings that you are not looking at.", build: of(template.Kind, "figure=hermann")},
	{Title: "Paint a template", Blurb: "Paint on the patches, and the curves follow.", build: of(template.Kind, "figure=painted")},
}
