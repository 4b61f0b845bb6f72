use rand::SeedableRng;
fn main(){ for _ in 0..3 { let t=std::time::Instant::now(); let m=irrgarten::Maze::new(6001,6001).unwrap().generate(&mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1)); println!("{:?}",t.elapsed().as_secs_f64()*1e9/9e6); std::hint::black_box(m);}
use hedgerow_maze::*; let m=Recipe::new(Shape::Square,3000,3000).with_ends(Ends::Farthest).build().unwrap(); let t=std::time::Instant::now(); let p=pathfinding::prelude::bfs(&m.start(),|&c|m.grid().passages(c),|&c|m.is_goal(c)); println!("{:?} {}",t.elapsed().as_secs_f64()*1e9/9e6,p.unwrap().len());}
