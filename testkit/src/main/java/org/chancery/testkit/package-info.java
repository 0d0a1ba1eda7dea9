/** What the tests of every module share: the checkout, public data, the tokens and outside judges. */
@NullMarked
package org.chancery.testkit;

import org.jspecify.annotations.NullMarked;
