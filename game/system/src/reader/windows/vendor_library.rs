//! Loads the library that a reader's makers offer to other programs.

use std::env;
use std::path::PathBuf;

use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};
use windows_registry::LOCAL_MACHINE;

/// Never unloaded, since it may have started threads.
pub struct VendorLibrary(&'static Library);

impl VendorLibrary {
    /// Looks beside the game, and then in the folder that a value in the registry names. The
    /// working folder and `PATH` are not searched, since anything may lie there.
    pub fn load(file: &str, (key, value): (&str, &str)) -> Option<VendorLibrary> {
        let beside = env::current_exe().ok().map(|game| game.with_file_name(file));
        let folder = LOCAL_MACHINE.open(key).and_then(|key| key.get_string(value)).ok();
        let installed = folder.map(|folder| PathBuf::from(folder).join(file));
        let mut paths = beside.into_iter().chain(installed).filter(|path| path.is_absolute());
        // SAFETY: a library that the player or an installer has put there is trusted to start.
        let library = paths.find_map(|path| unsafe {
            Library::load_with_flags(path, LOAD_WITH_ALTERED_SEARCH_PATH).ok()
        })?;
        Some(VendorLibrary(Box::leak(Box::new(library))))
    }

    /// # Safety
    /// `F` must be the type of that function.
    pub unsafe fn function<F: Copy>(&self, name: &str) -> Option<F> {
        // SAFETY: the caller vouches for the type, and the library stays loaded.
        unsafe { self.0.get::<F>(name.as_bytes()) }.ok().map(|function| *function)
    }
}
