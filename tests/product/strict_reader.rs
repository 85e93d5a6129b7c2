//! A reader as unforgiving as a classmate's: an integer and the rest of its line thrown away, or a
//! whole line as it stands, in the order of the classroom's algorithm.

#[derive(Debug, PartialEq)]
pub struct StrictWorld {
    /// Description, exits, items.
    pub rooms: Vec<(String, [i32; 4], Vec<String>)>,
    pub obstacles: Vec<(i32, [String; 4])>,
    pub treasure: (i32, String),
}

pub fn read_strictly(text: &str) -> StrictWorld {
    let lines = std::cell::RefCell::new(text.lines());
    let line = || lines.borrow_mut().next().expect("a line is due").to_owned();
    let integer = || line().split(' ').next().unwrap().parse::<i32>().expect("an integer is due");
    let room = |number| {
        assert_eq!(integer(), number);
        (line(), [(); 4].map(|()| integer()), (0..integer()).map(|_| line()).collect())
    };
    let rooms = (1..=integer()).map(room).collect();
    let obstacles = (0..integer()).map(|_| (integer(), [(); 4].map(|()| line()))).collect();
    StrictWorld { rooms, obstacles, treasure: (integer(), line()) }
}
