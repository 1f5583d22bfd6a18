# Never pushes the box off the button.
# caught by: box-must-leave-the-button
s/Some(pushed) if /Some(pushed) if box_cell != button \&\& /
