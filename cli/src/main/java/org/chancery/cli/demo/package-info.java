/** The whole job in one command, through the real service, its REST API and the real agent. */
@NullMarked
package org.chancery.cli.demo;

import org.jspecify.annotations.NullMarked;
