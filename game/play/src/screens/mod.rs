//! The screens, one to a file. None imports another: `route.rs` lists them.

use crate::context::Context;
use crate::route::{Route, with_screens};
use crate::screen::Screen;

macro_rules! define_screens {
    ($($module:ident: $route:ident $(($($argument:ident: $kind:ty),*))?,)*) => {
        $(mod $module;)*

        pub(crate) fn open(cx: &mut Context, route: Route) -> Box<dyn Screen> {
            match route {
                $(Route::$route $(($($argument),*))? => {
                    Box::new($module::open(cx $($(, $argument)*)?))
                })*
            }
        }
    };
}
with_screens!(define_screens);
