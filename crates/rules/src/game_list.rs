//! What the one list of games, in `lib.rs`, expands to.

use crate::Verify;
use crate::endless::Endless;

/// Something made from a game's type, so that [`each_game`](crate::each_game) can make one for
/// every game. A program links only the parts of a game that its own implementations use.
pub trait FromGame {
    /// For a game that is played in rounds.
    fn rounds<G: Verify>() -> Self;

    /// For a game that never ends.
    fn endless<G: Endless>() -> Self;
}

macro_rules! games {
    (
        rounds: [$($folder:ident::$game:ident,)*],
        endless: [$($endless_folder:ident::$endless:ident,)*],
    ) => {
        $(pub mod $folder;)*
        $(pub mod $endless_folder;)*

        impl Summary {
            /// The id of every game.
            pub const GAMES: &[&str] = &[
                $(<$folder::$game as Game>::ID,)*
                $(<$endless_folder::$endless as endless::Endless>::ID,)*
            ];
            /// Those of them that never end, and have a save in place of records.
            pub const ENDLESS: &[&str] =
                &[$(<$endless_folder::$endless as endless::Endless>::ID,)*];
        }

        /// Calls a generic function with each game's type, and gives the results as an array. The
        /// function may ask for a trait of the caller's own, which each game must then have.
        #[macro_export]
        macro_rules! for_every_game {
            ($function:ident) => {
                [
                    $($function::<$crate::$folder::$game>(),)*
                    $($function::<$crate::$endless_folder::$endless>(),)*
                ]
            };
        }

        /// Every game's id and its `T`, in the order of [`Summary::GAMES`].
        pub fn each_game<T: FromGame>() -> impl Iterator<Item = (&'static str, T)> {
            Summary::GAMES.iter().copied().zip([
                $(T::rounds::<$folder::$game>(),)*
                $(T::endless::<$endless_folder::$endless>(),)*
            ])
        }
    };
}

pub(crate) use games;
