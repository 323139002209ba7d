mod advice;
mod audit;
mod grade;
mod review;
mod teaching;
mod truth;
