//! How a thing appears to a player.

use super::prose;
use crate::game::Game;
use crate::text::Role;
use crate::text::english::mention;
use crate::world::rules::{Thing, Varied};
use crate::world::{Kind, World};

impl Thing {
    /// What a player sees it called.
    pub(super) fn shown(self, world: &World) -> &str {
        if let Self::Item(item) = self { world.shown_name(item) } else { self.name(world) }
    }

    /// What the author wrote for `examine`, as things stand.
    pub(super) fn close_up(self, game: &Game) -> Option<&str> {
        let world = &**game.world();
        match self {
            Self::Item(item) => {
                let name = world.item(item).name;
                let instead = game.state().texts(world, game.room(), Varied::ItemInstead(name)).next();
                instead.or(world.item_extras(name).examine.as_deref())
            }
            Self::Obstacle(obstacle) => match world.obstacle(obstacle).kind {
                Kind::Guard => world.guard_extras(obstacle)?.1.examine.as_deref(),
                Kind::Patrol => world.patrol_extras(obstacle)?.examine.as_deref(),
                Kind::Lock(_) | Kind::Darkness => None,
            },
            Self::Scenery(room, index) => Some(&world.room_extras(room).scenery[index]),
        }
    }

    pub(super) fn spoken(self, world: &World) -> (Role, String) {
        let role = match self {
            Self::Item(item) => prose::role(world, item),
            Self::Obstacle(_) => Role::Obstacle,
            Self::Scenery(..) => Role::Plain,
        };
        (role, mention(self.shown(world)))
    }
}
