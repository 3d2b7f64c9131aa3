package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"trompe/app/project"
	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
)

func photoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "photo IMAGE -o OUT",
		Short: "Make an illusion in a photo",
		Long:  "Make an illusion in a photo: one panel for each η, side by side at the photo's full size.\n" + photo.Kind.Help,
		Example: "  trompe photo holiday.jpg -o pair.png\n" +
			"  trompe photo holiday.jpg --mask target.png --eta -0.8,0,0.6 --save holiday.trompe -o three.png",
		Args: oneArgument("an image"),
	}
	mask := cmd.Flags().String("mask", "", "the target is where the image `MASK` is 128 or more; without one a target is suggested")
	flags := addPieceFlags(cmd, photo.Kind.Params, addOutput(cmd))
	cmd.RunE = func(_ *cobra.Command, args []string) error { return runPhoto(flags, args[0], *mask) }
	return cmd
}

func runPhoto(flags pieceFlags, image, mask string) error {
	if flags.cmd.Flags().Changed("mask") && mask == "" {
		return usageError(flags.cmd, "--mask is empty; name an image, or leave the flag out")
	}
	if err := flags.requirePicture(image, mask); err != nil {
		return err
	}
	name := strings.TrimSuffix(filepath.Base(image), filepath.Ext(image))
	piece, err := flags.apply(illusion.Piece{Kind: photo.Kind, Name: name})
	if err != nil {
		return err
	}
	if piece.Photo, err = canvas.OpenPhoto(image); err != nil {
		return err
	}
	return flags.backend.with(func(engine *flow.Engine) (err error) {
		if mask != "" {
			piece.Mask, err = canvas.OpenMask(mask, piece.Photo.Size())
		} else {
			piece.Mask, err = suggestTarget(flags.cmd, engine, piece)
		}
		if err != nil {
			return err
		}
		return flags.produce(engine, project.Project{Pieces: []illusion.Piece{piece}}, 0)
	})
}

func suggestTarget(cmd *cobra.Command, engine *flow.Engine, p illusion.Piece) (*canvas.Mask, error) {
	suggestions, err := p.Kind.Suggest(cmd.Context(), engine, p)
	if err != nil {
		return nil, err
	}
	cmd.PrintErrln("No --mask was given, so the target is a suggested one; --masks DIR writes it out.")
	return suggestions[0].Mask, nil
}
