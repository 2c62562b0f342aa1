//! Checks that no linker flag has taken the usual protections out of a Linux program.

use anyhow::{Result, ensure};
use object::{Object, ObjectKind, ObjectSection};

pub fn check(program: &[u8]) -> Result<()> {
    let elf = object::File::parse(program)?;
    ensure!(
        elf.kind() == ObjectKind::Dynamic,
        "it is not position-independent, so it would get no address randomisation"
    );
    for name in [".eh_frame", ".eh_frame_hdr"] {
        ensure!(
            elf.section_by_name(name).is_some_and(|section| section.size() > 0),
            "it has no unwind tables ({name}), so no debugger or profiler could walk its stack"
        );
    }
    Ok(())
}

#[cfg(all(test, target_os = "linux", target_env = "gnu"))]
mod tests {
    use super::*;

    fn this_program() -> Vec<u8> {
        std::fs::read(std::env::current_exe().unwrap()).unwrap()
    }

    #[test]
    fn an_ordinary_program_passes() {
        check(&this_program()).unwrap();
    }

    #[test]
    fn a_program_at_a_fixed_address_fails() {
        const ET_EXEC: u16 = 2;
        const E_TYPE: std::ops::Range<usize> = 16..18;
        let mut program = this_program();
        program[E_TYPE].copy_from_slice(&ET_EXEC.to_ne_bytes());
        let error = check(&program).unwrap_err().to_string();
        assert!(error.contains("not position-independent"), "{error}");
    }

    #[test]
    fn a_program_without_unwind_tables_fails() {
        let mut program = this_program();
        let elf = object::File::parse(program.as_slice()).unwrap();
        let name = elf.section_by_name(".eh_frame").unwrap().name_bytes().unwrap();
        // Renaming the section hides it.
        let offset = program.element_offset(&name[0]).unwrap();
        program[offset] = b'_';
        let error = check(&program).unwrap_err().to_string();
        assert!(error.contains("no unwind tables (.eh_frame)"), "{error}");
    }
}
