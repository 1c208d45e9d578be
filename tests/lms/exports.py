"""One class of four as each LMS exports it: two share a name, and one of those hands in nothing."""

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,PS1 (7001),Week 5 (7002),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,20.00,(read only)
"Example, Ada",1001,00012345,aexample,A,9.50,,95.00
"O'Sample, Zoë",1002,00012346,zosample,A,EX,,
"Placeholder, Sam",1003,00012347,splace,B,7.00,,70.00
"Placeholder, Sam",1004,00012348,s_place2,B,,3.00,
"Student, Test",1999,,0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a,A,,,
"""
MOODLE = """\
\ufeffIdentifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,\
Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 51,Ada Example,00012345,aexample@example.edu,Submitted,,20.00,Yes,\
"Monday, 2 March 2026, 4:05 PM",-,Well done
Participant 52,Zoë O'Sample,00012346,zosample@example.edu,Submitted,,20.00,Yes,\
"Tuesday, 3 March 2026, 9:30 AM",-,
Participant 53,Sam Placeholder,00012347,splace@example.edu,Submitted,,20.00,Yes,\
"Monday, 2 March 2026, 12:00 PM",-,
Participant 54,Sam Placeholder,00012348,s_place2@example.edu,No submission,3.00,20.00,Yes,-,-,
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Last Access","Week 5 [Total Pts: 20 Score] |88"
"Example","Ada","aexample","00012345","","Needs Grading"
"O'Sample","Zoë","zosample","00012346","","Needs Grading"
"Placeholder","Sam","splace","00012347","","Needs Grading"
"Placeholder","Sam","s_place2","00012348","","3.00"
"Teacher_PreviewUser","A","teacher_previewuser","","",""
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Week 5 Points Grade <Numeric MaxPoints:20 Weight:10>,\
End-of-Line Indicator
#00012345,#aexample,Example,Ada,,#
#00012346,#zosample,O'Sample,Zoë,,#
#00012347,#splace,Placeholder,Sam,,#
#00012348,#s_place2,Placeholder,Sam,3,#
"""
EXPORTS = {"canvas": CANVAS, "moodle": MOODLE, "blackboard": BLACKBOARD, "brightspace": BRIGHTSPACE}
